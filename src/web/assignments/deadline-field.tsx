import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { malformed } from '../../protocol/problem.ts';
import type { Fields } from '../fields/fields.ts';
import { useTimeZone } from './local-time.tsx';

const MINUTE_MS = 60_000;

export interface DeadlineProps {
  /** In ms since 1970. */
  initial: number | null;
}

/** `timeIn` and `deadlineIn` read it. */
export function DeadlineField({ initial }: DeadlineProps): JSX.Element {
  const zone = useTimeZone();
  const [typed, setTyped] = useState<string>();
  // That of the deadline's own day, which may be on the other side of a change of the clocks.
  const offsetAt = (time: string | number): number =>
    zone === 'UTC' ? 0 : new Date(time).getTimezoneOffset();
  const shown = initial && new Date(initial - offsetAt(initial) * MINUTE_MS).toISOString();
  const value = typed ?? (shown ? shown.slice(0, 'YYYY-MM-DDThh:mm'.length) : '');
  return (
    <label class="field">
      <span>
        Deadline <span class="muted">{`(${zone.replaceAll('_', ' ')})`}</span>
      </span>
      <input
        type="datetime-local"
        name="deadline"
        value={value}
        onInput={(event) => setTyped(event.currentTarget.value)}
        required
      />
      <input type="hidden" name="minutesBehindUtc" value={offsetAt(typed ?? initial ?? 0)} />
    </label>
  );
}

export function timeIn({ deadline, minutesBehindUtc = '0' }: Fields): number | null {
  const time = Date.parse(`${deadline}Z`) + Number(minutesBehindUtc) * MINUTE_MS;
  return new Date(time).getTime() || null;
}

export function deadlineIn(fields: Fields): string {
  const time = timeIn(fields);
  if (time === null) throw malformed('deadline must be a date and a time');
  return new Date(time).toISOString();
}
