import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Only a script knows the reader's time zone. Until one runs, times are in UTC, and say so. */
export function useTimeZone(): string {
  const [zone, setZone] = useState('UTC');
  useEffect(() => setZone(Intl.DateTimeFormat().resolvedOptions().timeZone), []);
  return zone;
}

export function LocalTime({ at }: { at: string }): JSX.Element {
  const text = new Date(at).toLocaleString('en-GB', {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZone: useTimeZone(),
    timeZoneName: 'short',
  });
  return <time dateTime={at}>{text}</time>;
}
