/**
 * FNV-1a over the events' JSON: enough to tell a stale or damaged copy from the server's. `before`
 * is the fingerprint of the events that precede these.
 */
export function fingerprintOf(events: readonly unknown[], before = 0x811c9dc5): number {
  let hash = before;
  for (const event of events) {
    const text = JSON.stringify(event);
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    }
  }
  return hash >>> 0;
}
