const PREFIX = 'parlour:game:';

/** The key in `localStorage` of what is kept for one user about one game. */
export function gameKey(username: string, gameId: string): string {
  return `${PREFIX}${username}:${gameId}`;
}

/** Storage can be full or forbidden, and the server is the authority anyway. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function removeKeys(unwanted: (key: string) => boolean): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage).filter(unwanted)) storage.removeItem(key);
  });
}

/** Clears the games of everyone but the user who is logged in, if anyone is. */
export function forgetOthersGames(username: string | undefined): void {
  const isOwn = (key: string): boolean =>
    username !== undefined && key.startsWith(gameKey(username, ''));
  removeKeys((key) => key.startsWith(PREFIX) && !isOwn(key));
}
