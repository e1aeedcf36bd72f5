import { hydrate, render } from 'preact';
import { Client } from '../../client/client.ts';
import type { Seen } from '../../engine/history.ts';
import { loadBoard } from '../../games/boards.ts';
import { isRefusal } from '../live/backoff.ts';
import { tabLive } from '../live/live.ts';
import { PATIENCE_MS, persist } from '../live/persist.ts';
import { forgetOthersGames } from '../storage.ts';
import { seekAttention } from './attention.ts';
import { Copy } from './copy.ts';
import { fingerprintOf } from './fingerprint.ts';
import { GamePage, type GameProps } from './page.tsx';
import { isDrawnByServer } from './placeholder.tsx';
import { Sitting } from './sitting.ts';

/** Lets a long game's events come down a slow line. */
const MS_PER_EVENT = 0.5;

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

  const sitting = new Sitting(board, props.summary, events.slice(0, props.cursor), props.username);
  if (isDrawnByServer(props.cursor)) {
    hydrate(<GamePage {...props} sitting={sitting} />, island);
  } else {
    island.replaceChildren();
    render(<GamePage {...props} sitting={sitting} />, island);
  }

  const keepCopy = (): void => {
    if (sitting.connection === 'logged-out') forgetOthersGames(undefined);
    else if (sitting.failure) copy.erase();
    else copy.write(sitting.timeline.events);
    // The server has been restored from a backup, and has fewer events than this page.
    if (sitting.failure?.code === 'cursor-past-end') location.reload();
  };
  keepCopy();
  sitting.onChange(keepCopy);
  seekAttention(sitting, props.kindTitle);
  sitting.follow(tabLive());
}

/** The page carries no events: they come from the copy, and from the server if it lacks any. */
async function loadEvents(copy: Copy, props: GameProps): Promise<Seen[] | null> {
  const { summary, cursor, fingerprint } = props;
  const complete = async (known: Seen[]): Promise<Seen[]> => {
    if (known.length === cursor) return known;
    const after = known.length;
    const rest = await persist(
      (signal) => new Client().events(summary.game.id, { after, signal }),
      {
        patienceMs: PATIENCE_MS + (cursor - after) * MS_PER_EVENT,
      },
    );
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
