import { setImmediate } from 'node:timers/promises';
import type { History, Viewer } from '../../engine/history.ts';
import { type Game, viewerOf } from '../../play/game.ts';
import type { Games } from '../../play/games.ts';
import type { Summary } from '../../protocol/game.ts';
import type { Player } from '../../store/game-record.ts';
import { fingerprintOf } from '../../web/game/fingerprint.ts';

const EVENTS_AT_A_TIME = 500;

/** The fingerprint of a viewer's events up to a cursor. */
interface Mark {
  cursor: number;
  fingerprint: number;
}

/** Kept for as long as a game is cached, so that a page costs only the events since the last. */
const marks = new WeakMap<History, Map<Viewer, Mark>>();

/** A game at one moment, as its page's script needs it. Other work goes on during a long one. */
export async function snapshotOf(
  game: Game,
  player: Player,
  games: Games,
): Promise<Mark & { summary: Summary }> {
  const { history } = game;
  for (;;) {
    const viewer = viewerOf(game.record, player);
    const mark = markOf(history, viewer);
    const last = history.cursor(viewer);
    const until = Math.min(last, mark.cursor + EVENTS_AT_A_TIME);
    const { events } = history.tail(viewer, mark.cursor, until);
    mark.fingerprint = fingerprintOf(events, mark.fingerprint);
    mark.cursor = until;
    if (until === last) return { ...mark, summary: games.summaryOf(game, player) };
    await setImmediate();
  }
}

function markOf(history: History, viewer: Viewer): Mark {
  const byViewer = marks.get(history) ?? new Map<Viewer, Mark>();
  const mark = byViewer.get(viewer) ?? { cursor: 0, fingerprint: fingerprintOf([]) };
  marks.set(history, byViewer.set(viewer, mark));
  return mark;
}
