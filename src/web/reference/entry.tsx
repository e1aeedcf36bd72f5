import type { JSX } from 'preact';
import type { Schemas } from './outline.ts';

interface EntryProps {
  term: string;
  id?: string;
  text: string;
  schemas: Schemas;
}

/** An outline under its heading, with a link from each schema that it names. */
export function Entry({ term, id, text, schemas }: EntryProps): JSX.Element {
  const parts = text.split(/([A-Z][\w-]*(?:\.\w+)+)/);
  const isNamed = (part: string): boolean => part.includes('.') && Object.hasOwn(schemas, part);
  return (
    <>
      <dt id={id}>{term}</dt>
      <dd>
        <pre>{parts.map((part) => (isNamed(part) ? <a href={`#${part}`}>{part}</a> : part))}</pre>
      </dd>
    </>
  );
}
