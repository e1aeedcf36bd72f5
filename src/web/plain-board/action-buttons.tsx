import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tagged } from '../../engine/rules.ts';
import { inWords } from '../wording.ts';
import { detailsOf, entriesOf, labelOf, textOf } from './words.ts';

/** Up to this many buttons each say all that they do. */
const FEW = 4;
/** With more rows than this, one is shown at a time. */
const MOST_ROWS = 12;
const MOST_COLUMNS = 8;

interface ButtonsProps {
  actions: readonly Tagged[];
  press: (action: Tagged) => void;
}

/** A button for each action. Many are grouped by type, and then by all but their last property. */
export function ActionButtons({ actions, press }: ButtonsProps): JSX.Element {
  const hasGroups = actions.length > FEW;
  const grouped = hasGroups ? actions.filter((action) => entriesOf(action).length > 0) : [];
  const single = hasGroups ? actions.filter((action) => entriesOf(action).length === 0) : actions;
  return (
    <>
      {groupsOf(grouped, ({ type }) => type).map(([type, ofType]) => (
        <Group key={type} type={type} actions={ofType} press={press} />
      ))}
      {single.length > 0 && (
        <div class="row">
          {single.map((action) => (
            <button class="primary" data-press-once onClick={() => press(action)}>
              {labelOf(action)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Group({ type, actions, press }: ButtonsProps & { type: string }): JSX.Element {
  const rows = groupsOf(actions, (action) => detailsOf(entriesOf(action).slice(0, -1)));
  const [chosen, setChosen] = useState('');
  const isLong = rows.length > MOST_ROWS;
  const index = Math.max(
    0,
    rows.findIndex(([label]) => label === chosen),
  );
  const shown = isLong ? rows.slice(index, index + 1) : rows;
  // A few short values stand in columns, so that the buttons for a grid look like it.
  const values = [...new Set(actions.map(lastOf))].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  const isTable = values.length <= MOST_COLUMNS && values.every(({ length }) => length <= 2);
  const columns = isTable && shown.length > 1 ? values : null;
  const lastNames = new Set(actions.map((action) => inWords(entriesOf(action).at(-1)?.[0] ?? '')));
  return (
    <fieldset>
      <legend>{`${inWords(type)}: ${[...lastNames].join(' or ').toLowerCase()}`}</legend>
      {shown.map(([label, row]) => (
        <div class="plain-row">
          {isLong ? (
            <select
              aria-label={inWords(type)}
              value={label}
              onChange={(event) => setChosen(event.currentTarget.value)}
            >
              {rows.map(([each]) => (
                <option>{each}</option>
              ))}
            </select>
          ) : (
            label && <span class="muted">{label}</span>
          )}
          <div class="row">
            {(columns ?? row.map(lastOf)).map((text, place) => {
              const action = columns ? row.find((each) => lastOf(each) === text) : row[place];
              if (!action) return <span class="plain-gap" />;
              return (
                <button aria-label={labelOf(action)} data-press-once onClick={() => press(action)}>
                  {text}
                </button>
              );
            })}
          </div>
        </div>
      ))}
    </fieldset>
  );
}

function lastOf(action: Tagged): string {
  return textOf(entriesOf(action).at(-1)?.[1]);
}

function groupsOf(
  actions: readonly Tagged[],
  keyOf: (action: Tagged) => string,
): [string, Tagged[]][] {
  const groups = new Map<string, Tagged[]>();
  for (const action of actions) {
    const key = keyOf(action);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(action);
  }
  return [...groups];
}
