import { sum } from '../engine/lists.ts';
import type { Tagged } from '../engine/rules.ts';
import { foldEvents } from '../engine/ruling.ts';
import { turnsIn } from '../engine/turns.ts';
import { viewersOf } from './check-position.ts';
import { difference, insist } from './checks.ts';
import type { Table } from './table.ts';

export function checkEnding(table: Table): void {
  const { rules } = table.kind;
  const { state, options, names, log } = table;
  const same = (one: unknown, other: unknown, name: string, failure: string): void => {
    const found = difference(one, other, name);
    insist(!found, () => `${failure}: ${found ?? ''}`);
  };

  const stored = log.map((event): Tagged => ({ ...event, ...throughJson(event) }));
  const replayed = foldEvents(rules, rules.initial(options, names.length), stored);
  same(state, replayed, 'state', 'The stored events do not replay to the same state');

  for (const event of [{ type: 'invented-later' }, { type: 'invented-later', seat: 0 }]) {
    same(state, rules.evolve(state, event), 'state', 'evolve must ignore an unknown event');
  }

  // Replays and reviews show a finished game from one person's events.
  for (const viewer of viewersOf(table)) {
    const failure = `Once the game is over ${nameOf(viewer)} must see the whole truth, through reveal`;
    same(rules.present(state), table.view(viewer), 'view', failure);
  }

  const count = (of: unknown): number => sum(names.map((_, seat) => rules.turns(of, seat)));
  const seen = names.map((_, seat) => table.events(seat));
  const turns = turnsIn(rules, options, seen);
  insist(
    Object.keys(turns).length === count(state) && turns.length === count(state),
    () => 'Each event must add at most one to `turns`, and every seat must be able to count them',
  );
}

export function checkLength({ kind, options, names, state }: Table): void {
  const most = kind.mostTurns?.(options) ?? Infinity;
  const taken = Math.max(...names.map((_, seat) => kind.rules.turns(state, seat)));
  insist(taken <= most, () => `A seat took ${taken} turns, but mostTurns gives ${most}`);
}

export function nameOf(viewer: number | null): string {
  return viewer === null ? 'a watcher' : `seat ${viewer}`;
}

function throughJson(event: Tagged): object {
  const parsed: unknown = JSON.parse(JSON.stringify(event));
  return parsed instanceof Object ? parsed : {};
}
