import { useEffect, useRef, useState } from 'preact/hooks';
import type { Client } from '../../client/client.ts';
import type { Listing } from '../lists/game-row.tsx';
import { tabLive } from '../live/live.ts';
import { loadMyGames, loadRoom, type MyGames, type Room } from './lists.ts';
import { useReloaded } from './use-reloaded.ts';

/** News tells only of the user's own games, so the other lists are looked at this often. */
const LOOK_AROUND_EVERY_MS = 10_000;

export interface Lists {
  myGames: MyGames;
  room: Room;
}

interface CurrentLists extends Lists {
  now: number;
  isOffline: boolean;
  reload: () => void;
  turnTo: (before: string | undefined) => void;
}

/** The home page's lists, kept current. */
export function useLists(client: Client, initial: Lists & Listing): CurrentLists {
  const { username, kinds } = initial;
  const before = useRef(initial.myGames.before);
  const [isOffline, setOffline] = useState(false);
  const [shownAt] = useState(Date.now);
  const [room, reloadRoom] = useReloaded(initial.room, () => loadRoom(client, username, kinds));
  const [myGames, reloadMyGames] = useReloaded(initial.myGames, () =>
    loadMyGames(client, username, before.current),
  );

  const reload = (): void => {
    reloadMyGames();
    if (!document.hidden) reloadRoom();
  };

  useEffect(() => {
    const live = tabLive();
    live.onNews((news) => (news?.about === 'turn' ? reloadMyGames() : reload()));
    live.onConnection((connection) => {
      setOffline(connection === 'lost');
      if (connection === 'logged-out') location.replace('/');
    });
    const lookAround = (): void => (document.hidden ? undefined : reload());
    document.addEventListener('visibilitychange', lookAround);
    setInterval(lookAround, LOOK_AROUND_EVERY_MS);
  }, []);

  const turnTo = (page: string | undefined): void => {
    before.current = page;
    reloadMyGames();
  };
  // By the server's clock, since the browser's may be wrong.
  const now = initial.now + Date.now() - shownAt;
  return { myGames, room, now, isOffline, reload, turnTo };
}
