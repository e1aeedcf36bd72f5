import type { ComponentChildren, JSX } from 'preact';
import { idsOf } from '../fields/chosen-kind.ts';
import { ClockField } from '../fields/clock.tsx';
import type { Fields } from '../fields/fields.ts';
import { KindOptionsField } from '../fields/kind-options.tsx';
import { SelectField } from '../fields/select.tsx';
import { isTwoPlayer, type KindInfo } from '../kind-info.ts';

const firstOfTwo = Object.entries({ me: 'Me', opponent: 'My opponent', random: 'Toss a coin' });
const firstOfMany = Object.entries({ me: 'Me', opponent: 'An opponent', random: 'Draw lots' });

interface GameOptionsProps {
  kinds: KindInfo[];
  values: Fields;
  /** More boxes to tick. */
  children?: ComponentChildren;
}

/** What can be chosen for a game against anyone. `newGameIn` reads it. */
export function GameOptions({ kinds, values, children }: GameOptionsProps): JSX.Element {
  const firstPlayers = kinds.some(({ seats }) => seats.max > 2) ? firstOfMany : firstOfTwo;
  return (
    <div class="stack">
      <SelectField label="Who goes first" name="first" choices={firstPlayers} values={values} />
      <ClockField values={values} />
      <KindOptionsField kinds={kinds} values={values} />
      <div>
        <label class="choice" data-kinds={idsOf(kinds.filter(isTwoPlayer))} data-for-two>
          <input type="checkbox" name="rated" defaultChecked={'rated' in values} />
          Rated
        </label>
        {children}
      </div>
    </div>
  );
}
