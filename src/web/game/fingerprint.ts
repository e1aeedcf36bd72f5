/** FNV-1a over the events' JSON: enough to tell a stale or damaged copy from the server's. */
export function fingerprintOf(events: readonly unknown[]): number {
  const text = JSON.stringify(events);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}
