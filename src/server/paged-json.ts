/**
 * The text of one JSON object, a page at a time. Its list `name` holds the items of every page, and
 * its other fields are those of the last.
 */
export async function* pagedJson<Name extends string>(
  name: Name,
  pages: AsyncIterable<Record<Name, unknown[]>> | Iterable<Record<Name, unknown[]>>,
): AsyncGenerator<string> {
  let [separator, ending] = ['', '}'];
  yield `{"${name}":[`;
  for await (const { [name]: items, ...others } of pages) {
    const fields = JSON.stringify(others).slice(1);
    ending = fields === '}' ? fields : `,${fields}`;
    if (items.length === 0) continue;
    yield separator + JSON.stringify(items).slice(1, -1);
    separator = ',';
  }
  yield `]${ending}`;
}
