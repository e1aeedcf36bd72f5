import type { JSX } from 'preact';
import { range } from '../../engine/lists.ts';
import { malformed } from '../../protocol/problem.ts';
import { computerChoices } from '../computer-buttons.tsx';
import type { KindInfo } from '../kind-info.ts';
import type { Fields } from './fields.ts';
import { type Choice, SelectField } from './select.tsx';

/** Stands in a seat's list for the username that is typed beside it. */
const TYPED = 'username';

interface SeatsProps {
  kind: KindInfo;
  values: Fields;
}

/** How many play, for a kind that allows more than two. */
export function PlayersField({ kind, values }: SeatsProps): JSX.Element {
  const choices = countsFor(kind).map((count): Choice => [String(count), String(count)]);
  return <SelectField label="Players" name={playersName(kind)} choices={choices} values={values} />;
}

/** How many play, and who has each of the other seats. The stylesheet hides those beyond that. */
export function SeatsField({ kind, values }: SeatsProps): JSX.Element {
  const choices: Choice[] = [
    ['', 'Anyone with the link'],
    [TYPED, 'Someone I name…'],
    ...computerChoices(kind.computer).map(([name, label]): Choice => [name, `Computer: ${label}`]),
  ];
  // A profile's Challenge link names an `opponent`, whatever the kind.
  const first = seatName(kind, 1);
  const held: Fields = values.opponent
    ? { [first]: TYPED, [`${first}:name`]: values.opponent, ...values }
    : values;
  return (
    <div class="seats-field" data-kinds={kind.id}>
      <PlayersField kind={kind} values={values} />
      {range(1, kind.seats.max - 1).map((number) => {
        const name = seatName(kind, number);
        return (
          <div class="seats-field-seat">
            <SelectField label={`Opponent ${number}`} name={name} choices={choices} values={held} />
            <input
              name={`${name}:name`}
              defaultValue={held[`${name}:name`]}
              aria-label={`Username of opponent ${number}`}
              placeholder="Username"
              autocomplete="off"
              autocapitalize="none"
              spellcheck={false}
            />
          </div>
        );
      })}
    </div>
  );
}

/** Who is to have each seat but the creator's. A form that names nobody for each has one `opponent`. */
export function opponentsIn(fields: Fields, kind: KindInfo): (string | null)[] {
  const counts = countsFor(kind);
  const given = fields[playersName(kind)];
  const count = counts.find((each) => given === undefined || given === String(each));
  if (count === undefined) throw malformed(`Players must be one of: ${counts.join(', ')}`);
  return range(1, count - 1).map((number) => {
    const name = seatName(kind, number);
    const choice = fields[name] ?? fields.opponent;
    if (fields[name] !== TYPED) return choice?.trim() || null;
    const typed = fields[`${name}:name`]?.trim();
    if (!typed) throw malformed(`Opponent ${number} needs a username`);
    return typed;
  });
}

function countsFor({ seats }: KindInfo): number[] {
  return range(Math.max(2, seats.min), seats.max);
}

function playersName({ id }: KindInfo): string {
  return `${id}:players`;
}

function seatName({ id }: KindInfo, opponent: number): string {
  return `${id}:opponent-${opponent}`;
}
