import type { JSX } from 'preact';
import type { Labels } from '../error-note.tsx';
import type { KindInfo } from '../kind-info.ts';
import type { Fields } from './fields.ts';
import { SchemaField } from './schema-field.tsx';
import { type Field, valueOf } from './schema-fields.ts';

interface KindOptionsProps {
  /** Every kind that the form could be sent with. */
  kinds: KindInfo[];
  /** What the form held when the server refused it. */
  values: Fields;
}

/** A field for each option of each kind. `optionsIn` reads those of the kind that was chosen. */
export function KindOptionsField({ kinds, values }: KindOptionsProps): JSX.Element {
  return (
    <>
      {kinds
        .filter(({ options }) => options.length > 0)
        .map((kind) => (
          <div class="kind-options" data-kinds={kind.id} key={kind.id}>
            <input type="hidden" name={markerName(kind)} value="true" />
            {kind.options.map((option) => (
              <SchemaField
                field={option}
                name={fieldName(kind, option)}
                values={markerName(kind) in values ? values : undefined}
              />
            ))}
          </div>
        ))}
    </>
  );
}

/** An empty field leaves its option at the default. */
export function optionsIn(fields: Fields, kind: KindInfo): Record<string, unknown> {
  const entries = kind.options
    .filter(({ type }) => type !== 'boolean' || markerName(kind) in fields)
    .map((option) => [option.name, valueOf(option, fields[fieldName(kind, option)])] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function optionLabels(kind: KindInfo | undefined): Labels {
  const options = kind?.options ?? [];
  return Object.fromEntries(options.map(({ name, title }) => [`options.${name}`, title]));
}

function fieldName(kind: KindInfo, option: Field): string {
  return `${kind.id}.${option.name}`;
}

/** A box that is not ticked sends nothing, so this field says that the boxes were there. */
function markerName(kind: KindInfo): string {
  return `${kind.id}:options`;
}
