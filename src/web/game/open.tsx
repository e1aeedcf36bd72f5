import { hydrate } from 'preact';
import { Client } from '../../client/client.ts';
import type { Seen } from '../../engine/history.ts';
import { loadBoard } from '../../games/boards.ts';
import { isRefusal, persist } from '../live/backoff.ts';
import { Live } from '../live/live.ts';
import { forgetOthersGames } from '../storage.ts';
import { seekAttention } from './attention.ts';
import { Copy } from './copy.ts';
import { fingerprintOf } from './fingerprint.ts';
import { GamePage, type GameProps } from './page.tsx';
import { Sitting } from './sitting.ts';

/** Brings to life the page that the server drew. */
export async function openGame(island: HTMLElement, props: GameProps): Promise<void> {
  const { id, kind } = props.summary.game;
  const copy = new Copy(props.username, id);
  const [board, events] = await Promise.all([loadBoard(kind), loadEvents(copy, props)]);
  // The game went, or the login did, just after the page was drawn. The server will say which.
  if (!events) {
    location.reload();
    return;
  }

  const sitting = new Sitting(board, props.summary, events.slice(0, props.cursor));
  hydrate(<GamePage {...props} sitting={sitting} />, island);

  const keepCopy = (): void => {
    if (sitting.connection === 'logged-out') forgetOthersGames(undefined);
    else if (sitting.failure) copy.erase();
    else copy.write(sitting.timeline.events);
    // The server has been restored from a backup, and has fewer events than this page.
    if (sitting.failure?.code === 'cursor-past-end') location.reload();
  };
  keepCopy();
  sitting.onChange(keepCopy);
  seekAttention(sitting);

  const live = new Live();
  live.onConnection((connection) => sitting.setConnection(connection));
  live.follow(id, sitting);
}

/** The page carries no events: they come from the copy, and from the server if it lacks any. */
async function loadEvents(copy: Copy, props: GameProps): Promise<Seen[] | null> {
  const { summary, cursor, fingerprint } = props;
  const complete = async (known: Seen[]): Promise<Seen[]> => {
    if (known.length === cursor) return known;
    const rest = await persist(() => new Client().events(summary.game.id, { after: known.length }));
    return [...known, ...rest.events];
  };
  try {
    const events = await complete(copy.read(cursor));
    if (fingerprintOf(events.slice(0, cursor)) === fingerprint) return events;
    copy.drop();
    return await complete([]);
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}
