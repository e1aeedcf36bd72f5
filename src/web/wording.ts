const SPANS = [
  ['year', 365 * 86_400_000],
  ['month', 30 * 86_400_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** Such as "1 turn" or "7 turns". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Such as "3 hours ago", which is true in every time zone. */
export function ago(timestamp: string, now: number): string {
  const span = spanOf(now - Date.parse(timestamp));
  return span ? `${span} ago` : 'just now';
}

/** Such as "in 3 hours". */
export function until(timestamp: string, now: number): string {
  return `in ${spanOf(Date.parse(timestamp) - now) ?? 'under a minute'}`;
}

function spanOf(length: number): string | undefined {
  const span = SPANS.find(([, ms]) => length >= ms);
  return span && counted(Math.floor(length / span[1]), span[0]);
}

/** A name from code, such as `firstShot` or `first-shot`, as "First shot". */
export function inWords(name: string): string {
  const words = name
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/(?<=\w)[-_](?=\w)/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Such as "ada, bob and cy". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
