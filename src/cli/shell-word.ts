/** A path as it must be typed in a command. */
export function shellWord(text: string): string {
  return /^[\w@./:\\-]+$/.test(text) ? text : `"${text}"`;
}
