import type { JSX } from 'preact';
import type { TimeControl } from '../../protocol/game.ts';
import { malformed } from '../../protocol/problem.ts';
import type { Fields } from './fields.ts';
import { type Choice, SelectField } from './select.tsx';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const SHORTEST = 5;
const LONGEST = 14 * DAY;

const units = { seconds: 1, minutes: MINUTE, hours: HOUR, days: DAY };
const unitChoices = Object.keys(units).map((name): Choice => [name, name]);

const presets: Required<TimeControl>[] = [
  { seconds: MINUTE, increment: 0 },
  { seconds: 3 * MINUTE, increment: 2 },
  { seconds: 5 * MINUTE, increment: 3 },
  { seconds: 10 * MINUTE, increment: 5 },
  { seconds: DAY, increment: 0 },
];

interface ClockFieldProps {
  /** What the form held when the server refused it. */
  values?: Fields;
  /** Whether to offer any clock, beyond the usual ones. */
  custom?: boolean;
  /** Whether there must be a clock. */
  required?: boolean;
}

/** Chooses a clock, none by default. `clockIn` reads it. */
export function ClockField({ values = {}, custom = true, required }: ClockFieldProps): JSX.Element {
  const choices = presets.map((clock): Choice => [
    `${clock.seconds}+${clock.increment}`,
    clockText(clock),
  ]);
  if (!required) choices.unshift(['', 'No clock']);
  if (custom) choices.push(['custom', 'Custom…']);
  return (
    <div class="clock-field">
      <SelectField label="Clock" name="clock" choices={choices} values={values} />
      {custom && <CustomClock values={values} />}
    </div>
  );
}

/** Plain text fields, since a browser cannot report a bad number in a field that is hidden. */
function CustomClock({ values }: { values: Fields }): JSX.Element {
  const { bank = '15', unit = 'minutes', increment = '0' } = values;
  return (
    <div class="clock-field-custom">
      <label class="field">
        Time each
        <input name="bank" inputmode="decimal" defaultValue={bank} />
      </label>
      <SelectField label="Unit" name="unit" choices={unitChoices} values={{ unit }} />
      <label class="field">
        Seconds added each turn
        <input name="increment" inputmode="numeric" defaultValue={increment} />
      </label>
    </div>
  );
}

export function clockIn({ clock, bank = '', unit, increment = '' }: Fields): TimeControl | null {
  if (!clock) return null;
  const unitSeconds = Object.entries(units).find(([name]) => name === unit)?.[1] ?? 1;
  const [seconds = NaN, added = 0] =
    clock === 'custom'
      ? [Math.round(Number(bank.replace(',', '.')) * unitSeconds), Number(increment)]
      : clock.split('+').map(Number);
  if (!Number.isInteger(seconds) || seconds < SHORTEST || seconds > LONGEST) {
    throw malformed('Time each must be from 5 seconds to 14 days');
  }
  if (!Number.isInteger(added) || added < 0 || added > LONGEST) {
    throw malformed('Seconds added each turn must be a whole number, up to 14 days');
  }
  return { seconds, increment: added };
}

/** Such as "3 min + 2 s". */
export function clockText({ seconds, increment }: TimeControl): string {
  return increment ? `${spanText(seconds)} + ${spanText(increment)}` : spanText(seconds);
}

function spanText(seconds: number): string {
  if (seconds % DAY === 0) return seconds === DAY ? '1 day' : `${seconds / DAY} days`;
  if (seconds % HOUR === 0) return `${seconds / HOUR} h`;
  return seconds % MINUTE === 0 ? `${seconds / MINUTE} min` : `${seconds} s`;
}
