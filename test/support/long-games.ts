import { range } from '../../src/engine/lists.ts';
import { positionOf } from '../../src/play/game.ts';
import type { TestServer } from './server.ts';
import type { TestUser } from './users.ts';

/** Places one ship over and over, which makes two events each time, in two commits. */
export async function moveShipAbout(server: TestServer, user: TestUser, id: string, times: number) {
  const place = { type: 'place', ship: 'submarine', row: 1, column: 1, facing: 'west' } as const;
  const events = (await user.act(id, place)).events.map(({ seq, at, ...event }) => event);
  const { ledger } = server.parlour;
  await ledger.update(id, (game) => {
    const repeated = range(2, times).flatMap(() => events);
    const ruling = { events: repeated, ...positionOf(game), awaiting: [0, 1], result: null };
    return ledger.commit(game, { ruling });
  });
  return place;
}
