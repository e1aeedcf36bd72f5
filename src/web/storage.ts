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

/** Clears the games of everyone but the user who is logged in, if anyone is. */
export function forgetOthersGames(username: string | undefined): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) {
      const own = username !== undefined && key.startsWith(gameKey(username, ''));
      if (key.startsWith(PREFIX) && !own) storage.removeItem(key);
    }
  });
}
