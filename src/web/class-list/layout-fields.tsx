import type { JSX } from 'preact';
import type { ListPreview } from '../../protocol/class-list.ts';
import { type Choice, SelectField } from '../fields/select.tsx';

const COLUMNS = [
  ['login', 'Login or email'],
  ['name', 'Name or first name'],
  ['lastName', 'Last name'],
  ['id', 'School id'],
  ['role', 'Role'],
] as const;

/** Says which column is what, and lets the teacher correct it. */
export function LayoutFields({ preview }: { preview: ListPreview }): JSX.Element {
  const { headings, layout } = preview;
  const nameOf = (column: number): string => headings[column - 1] || `Column ${column}`;
  const choices = headings.map((_heading, index): Choice => [String(index + 1), nameOf(index + 1)]);
  const found = COLUMNS.filter(([field]) => layout[field] > 0);
  return (
    <div>
      <dl class="class-list-layout">
        {found.map(([field, label]) => (
          <div>
            <dt class="eyebrow">{label}</dt>
            <dd>
              <bdi>{nameOf(layout[field])}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      <details open={layout.login === 0}>
        <summary>Change the columns</summary>
        <div class="class-list-fields">
          {COLUMNS.map(([field, label]) => (
            <SelectField
              label={label}
              name={field}
              choices={[['0', 'None'], ...choices]}
              values={{ [field]: String(layout[field]) }}
            />
          ))}
          <label class="field">
            <span>Row of headings (0 for none)</span>
            <input type="number" name="headingRow" min={0} value={layout.headingRow} />
          </label>
        </div>
      </details>
    </div>
  );
}
