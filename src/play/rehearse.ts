import { maySee } from '../engine/history.ts';
import type { Ruling } from '../engine/ruling.ts';
import type { Game } from './game.ts';

/** A view can cost as much as its game is long, so those of a longer game are made only on request. */
const MOST_EVENTS_WITH_VIEWS = 500;

/** Asks the rules now what they will be asked once the ruling is stored, while it can be refused. */
export function rehearse(game: Pick<Game, 'kind' | 'rules' | 'history'>, ruling: Ruling): void {
  const { kind, rules, history } = game;
  const { events, awaiting, outcomes, state } = ruling;
  const gone = awaiting.find((seat) => outcomes[seat]);
  if (gone !== undefined) {
    throw kind.failure(
      'status',
      new Error(`Seat ${gone} is awaited, though it is out of the game`),
    );
  }
  for (const event of events) maySee(rules, null, event);
  if (history.length + events.length > MOST_EVENTS_WITH_VIEWS) return;

  const shared = rules.audience ? null : rules.present(state);
  if (!shared) history.preview(null, events);
  for (const seat of outcomes.keys()) {
    const view = shared ?? history.preview(seat, events);
    if (awaiting.includes(seat)) kind.legalActions?.(view, seat);
  }
}
