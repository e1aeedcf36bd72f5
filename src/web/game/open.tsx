import { hydrate, render } from 'preact';
import { Client } from '../../client/client.ts';
import type { Seen } from '../../engine/history.ts';
import { isRefusal } from '../live/backoff.ts';
import { tabLive } from '../live/live.ts';
import { TIMEOUT_MS, persist } from '../live/persist.ts';
import { forgetOthersGames } from '../storage.ts';
import { seekAttention } from './attention.ts';
import { EventCache } from './event-cache.ts';
import { followReports } from './failure-reports.tsx';
import { fingerprintOf } from './fingerprint.ts';
import { guardBoard, missingBoard } from './guard-board.tsx';
import { loadBoard } from './load-board.ts';
import { GamePage, type GameProps } from './page.tsx';
import { isDrawnByServer } from './placeholder.tsx';
import { GameSession } from './session.ts';

/** Lets a long game's events come down a slow line. */
const MS_PER_EVENT = 0.5;

/** Brings to life the page that the server drew. */
export async function openGame(island: HTMLElement, props: GameProps): Promise<void> {
  const { id } = props.summary.game;
  const copy = new EventCache(props.username, id);
  const [board, events] = await Promise.all([loadBoard(props.boardPath), loadEvents(copy, props)]);
  // The game went, or the login did, just after the page was drawn. The server will say which.
  if (!events) {
    location.reload();
    return;
  }

  const session = new GameSession(
    guardBoard(board, console.error),
    props.summary,
    events.slice(0, props.cursor),
    props.username,
  );
  if (isDrawnByServer(props.cursor) && board !== missingBoard) {
    hydrate(<GamePage {...props} session={session} />, island);
  } else {
    island.replaceChildren();
    render(<GamePage {...props} session={session} />, island);
  }

  const keepCopy = (): void => {
    if (session.connection === 'logged-out') forgetOthersGames(undefined);
    else if (session.failure) copy.erase();
    else copy.write(session.timeline.events);
    // The server has been restored from a backup, and has fewer events than this page.
    if (session.failure?.code === 'cursor-past-end') location.reload();
  };
  keepCopy();
  session.onChange(keepCopy);
  reloadIfSeatHasSecrets(session);
  seekAttention(session, props.kindTitle);
  const reports = document.getElementById('reports');
  if (reports) followReports(session, reports);
  session.follow(tabLive());
}

/** A watcher who takes a seat gains its secrets, which may lie before their cursor. */
function reloadIfSeatHasSecrets(session: GameSession): void {
  let { seat } = session.summary;
  const reload = (): void => location.reload();
  session.onChange(() => {
    if (session.summary.seat === seat) return;
    ({ seat } = session.summary);
    const shown = [...session.timeline.events];
    persist((signal) => new Client().events(session.summary.game.id, { signal })).then(
      ({ events }) => {
        if (fingerprintOf(events.slice(0, shown.length)) !== fingerprintOf(shown)) reload();
      },
      reload,
    );
  });
}

/** The page carries no events: they come from the copy, and from the server if it lacks any. */
async function loadEvents(copy: EventCache, props: GameProps): Promise<Seen[] | null> {
  const { summary, cursor, fingerprint } = props;
  const complete = async (known: Seen[]): Promise<Seen[]> => {
    if (known.length === cursor) return known;
    const after = known.length;
    const rest = await persist(
      (signal) => new Client().events(summary.game.id, { after, signal }),
      {
        timeoutMs: TIMEOUT_MS + (cursor - after) * MS_PER_EVENT,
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
