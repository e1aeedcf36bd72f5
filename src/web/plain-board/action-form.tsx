import type { JSX } from 'preact';
import type { TObject } from 'typebox';
import type { BoardProps } from '../../engine/board.ts';
import { fieldsOf } from '../fields/fields.ts';
import { SchemaField } from '../fields/schema-field.tsx';
import { fieldsFor, valueOf } from '../fields/schema-fields.ts';
import { inWords } from '../wording.ts';

interface ActionFormProps {
  schema: TObject;
  act: BoardProps['act'];
}

/** One type of action, for a kind that does not list the legal ones. The rules refuse the rest. */
export function ActionForm({ schema, act }: ActionFormProps): JSX.Element {
  const all = fieldsFor(schema.properties);
  const tag = all.find(({ name }) => name === 'type');
  const type = String(tag?.type === 'choice' && tag.choices[0]?.value);
  const fields = all.filter((field) => field !== tag);

  const submit = (event: Event, form: HTMLFormElement): void => {
    event.preventDefault();
    const entered = fieldsOf(form);
    const values = fields.map(
      (field) => [field.name, valueOf(field, entered[field.name])] as const,
    );
    void act({ ...Object.fromEntries(values), type });
  };
  return (
    <form
      class="plain-form"
      aria-label={inWords(type)}
      onSubmit={(event) => submit(event, event.currentTarget)}
    >
      {fields.map((field) => (
        <SchemaField field={field} name={field.name} />
      ))}
      <button class="primary" data-press-once>
        {inWords(type)}
      </button>
    </form>
  );
}
