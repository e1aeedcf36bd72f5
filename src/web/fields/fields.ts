/** What a form holds, whether the server was sent it or a script read it. */
export type Fields = Partial<Record<string, string>>;

/** In the browser: what the form would send, with the button that was pressed. */
export function fieldsOf(form: HTMLFormElement, submitter?: HTMLElement | null): Fields {
  const fields: Fields = {};
  for (const [name, value] of new FormData(form, submitter)) {
    if (typeof value === 'string') fields[name] = value;
  }
  return fields;
}
