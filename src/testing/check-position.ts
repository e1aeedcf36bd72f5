import type { Viewer } from '../engine/history.ts';
import { range } from '../engine/lists.ts';
import {
  checkActions,
  checkEvents,
  checkStatus,
  checkView as checkIsView,
} from '../engine/nonsense.ts';
import { type Random, shuffled } from '../engine/random.ts';
import { insist, show } from './checks.ts';
import { anyAction } from './random-game.ts';
import { checkView } from './strict-rules.ts';
import { type Playable, Table } from './table.ts';

/** Where a seat has more legal actions than this, so many of them are tried. */
const MOST_TRIED = 50;

export function viewersOf({ names }: Table): Viewer[] {
  return [...names.keys(), null];
}

/** The little that a server makes sure of before it hosts a kind. */
export function checkOpening(kind: Playable, seats: number): void {
  const table = new Table(kind, { seats });
  checkEvents(table.log.filter(({ type }) => type !== 'ended'));
  checkStatus(kind.rules.status(table.state), seats);
  for (const viewer of viewersOf(table)) {
    checkIsView(table.view(viewer));
    checkActions(table.legalActions(viewer));
  }
}

export function checkPosition(table: Table, random: Random): void {
  const { kind } = table;
  for (const viewer of viewersOf(table)) checkView(kind, table.view(viewer));
  for (const seat of table.names.keys()) {
    kind.rules.turns(table.state, seat);
    // Whatever fits a schema can be sent, and must be refused or accepted without a throw.
    for (const action of range(1, 2).map(() => anyAction(kind, random))) {
      table.refusal(seat, action);
    }
  }
  for (const seat of table.awaiting) {
    insist(!table.outcomes[seat], () => `status awaits seat ${seat}, which has left the game`);
    if (!kind.legalActions) continue;
    const legal = table.legalActions(seat);
    insist(legal.length > 0, () => `Seat ${seat} is awaited, but has no legal action`);
    for (const action of shuffled(legal, random).slice(0, MOST_TRIED)) {
      const refusal = table.refusal(seat, action);
      insist(
        !refusal,
        () => `Seat ${seat}'s legal action ${show(action)} is refused: ${refusal?.message ?? ''}`,
      );
    }
  }
}
