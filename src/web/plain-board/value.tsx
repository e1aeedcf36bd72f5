import type { JSX } from 'preact';
import { isObject, isPrimitive, type Primitive } from '../fields/schema-fields.ts';
import { inWords } from '../wording.ts';
import { textOf } from './words.ts';

/** Names under which a number is a seat. */
const SEAT = /^(seat|player|winner|loser|mover|toMove|toPlay)$|Seat$/;

/** Names under which a list that has an item for each seat is about the players. */
const BY_SEAT = /^(points|scores?|hands|lives|turns|wins|chips|coins|players|seats)$/;

interface ValueProps {
  value: unknown;
  /** The property that holds it. */
  name: string;
  /** The players'. */
  names: readonly string[];
}

/** Any part of a view, in the form that suits its shape. */
export function Value({ value, name, names }: ValueProps): JSX.Element {
  if (isList(value)) return <List items={value} name={name} names={names} />;
  if (isObject(value)) {
    return (
      <dl>
        {Object.entries(value).map(([key, part]) => (
          <div key={key} data-wide={typeof part === 'object' && part !== null ? '' : undefined}>
            <dt class="eyebrow">{inWords(key)}</dt>
            <dd>
              <Value value={part} name={key} names={names} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  const player = typeof value === 'number' && SEAT.test(name) ? names[value] : undefined;
  return <span class={value === null ? 'muted' : undefined}>{player ?? textOf(value)}</span>;
}

function List({
  items,
  name,
  names,
}: Omit<ValueProps, 'value'> & { items: unknown[] }): JSX.Element {
  if (items.length === 0) return <span class="muted">none</span>;
  if (BY_SEAT.test(name) && items.length === names.length) {
    return (
      <dl class="plain-seats">
        {items.map((item, seat) => (
          <div>
            <dt class="muted">{names[seat]}</dt>
            <dd>
              <Value value={item} name="" names={names} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  if (isGrid(items)) return <Grid rows={items} name={name} />;
  if (items.every(isPrimitive)) {
    return (
      <ol class="plain-tiles">
        {items.map((item) => (
          <li>
            <Cell value={item} />
          </li>
        ))}
      </ol>
    );
  }
  if (items.every(isObject)) return <Records records={items} name={name} names={names} />;
  return (
    <ol class="plain-list">
      {items.map((item) => (
        <li>
          <Value value={item} name={name} names={names} />
        </li>
      ))}
    </ol>
  );
}

function Grid({ rows, name }: { rows: Primitive[][]; name: string }): JSX.Element {
  const [first = []] = rows;
  return (
    <table class="plain-grid" aria-label={inWords(name)} style={{ '--columns': first.length }}>
      <thead>
        <tr>
          <td />
          {first.map((_, column) => (
            <th scope="col">{column + 1}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr>
            <th scope="row">{row + 1}</th>
            {cells.map((cell) => (
              <td>
                <Cell value={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cell({ value }: { value: Primitive }): JSX.Element {
  if (value === null || value === '') return <span class="visually-hidden">empty</span>;
  return <>{textOf(value)}</>;
}

function Records({
  records,
  name,
  names,
}: Omit<ValueProps, 'value'> & { records: Record<string, unknown>[] }): JSX.Element {
  const keys = [...new Set(records.flatMap(Object.keys))];
  return (
    <table aria-label={inWords(name)}>
      <thead>
        <tr>
          {keys.map((key) => (
            <th scope="col">{inWords(key)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {records.map((record) => (
          <tr>
            {keys.map((key) => (
              <td>{key in record && <Value value={record[key]} name={key} names={names} />}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

function isGrid(rows: unknown[]): rows is Primitive[][] {
  const width = isList(rows[0]) ? rows[0].length : 0;
  return (
    width > 0 && rows.every((row) => isList(row) && row.length === width && row.every(isPrimitive))
  );
}
