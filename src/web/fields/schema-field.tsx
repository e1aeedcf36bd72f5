import type { JSX } from 'preact';
import type { Fields } from './fields.ts';
import { type Field, labelOf } from './schema-fields.ts';
import { type Choice, SelectField } from './select.tsx';

interface SchemaFieldProps {
  field: Field;
  /** Its name in the form. */
  name: string;
  /** What the form held when the server refused it. Without them, the field shows its default. */
  values?: Fields;
}

/** A number gets a plain text field, since a browser cannot report a bad one in a hidden field. */
export function SchemaField({ field, name, values }: SchemaFieldProps): JSX.Element {
  const label = labelOf(field);
  const text = values?.[name] ?? String(field.initial ?? '');
  if (field.type === 'boolean') {
    const isTicked = values ? name in values : field.initial === true;
    return (
      <label class="choice">
        <input type="checkbox" name={name} defaultChecked={isTicked} />
        {label}
      </label>
    );
  }
  if (field.type === 'choice') {
    const choices = field.choices.map(({ value, title }): Choice => [String(value), title]);
    return <SelectField label={label} name={name} choices={choices} values={{ [name]: text }} />;
  }
  // A phone's number pad has no minus sign.
  const isDigits = field.type === 'number' && field.isWhole && (field.minimum ?? -1) >= 0;
  return (
    <label class="field">
      {label}
      <input name={name} inputmode={isDigits ? 'numeric' : 'text'} defaultValue={text} />
    </label>
  );
}
