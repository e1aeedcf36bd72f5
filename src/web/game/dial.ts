const TENTHS_BELOW_MS = 10_000;

/** The ms below which a clock is low: an eighth of its bank, from ten seconds to a minute. */
export function lowBelow(bankSeconds: number): number {
  return 1000 * Math.min(60, Math.max(10, bankSeconds / 8));
}

/** Time left as a clock shows it: "13d 23h", "1:05:00", "2:59", "0:09.4". */
export function dialText(ms: number): string {
  if (ms < TENTHS_BELOW_MS) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  const padded = (count: number): string => String(count % 60).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
}
