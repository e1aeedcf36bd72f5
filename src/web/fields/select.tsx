import type { JSX } from 'preact';
import type { KindInfo } from '../kind-info.ts';
import type { Fields } from './fields.ts';

/** A value, and the text shown for it. */
export type Choice = [value: string, text: string];

interface SelectFieldProps {
  label: string;
  name: string;
  choices: Choice[];
  /** What the form holds to begin with. The first choice stands where it says nothing. */
  values: Fields;
}

export function SelectField({ label, name, choices, values }: SelectFieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select name={name}>
        {choices.map(([value, text]) => (
          <option value={value} selected={value === values[name]}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function KindField({ kinds, values }: { kinds: KindInfo[]; values: Fields }): JSX.Element {
  const choices = kinds.map(({ id, title }): Choice => [id, title]);
  return <SelectField label="Game" name="kind" choices={choices} values={values} />;
}
