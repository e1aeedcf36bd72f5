import { expect, test, vi } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { startNodes } from '../support/nodes.ts';
import { takeTurns, terms } from '../support/tournaments.ts';
import { reconnect, signUp } from '../support/users.ts';

test('a tournament on two nodes doubles and drops no game when one is killed midway', async () => {
  const { nodes, ada, bob } = await startNodes();
  const [cy, dee] = [await signUp(nodes[0].url, 'cy'), await signUp(nodes[1].url, 'dee')];
  const players = [ada[0], bob[1], cy, dee];
  const [doomed, survivor] = ada.map((client) => new TournamentClient(client));
  const { id } = await doomed.create({ ...terms, clock: { seconds: 600 }, gamesPerPair: 4 });
  await survivor.add(id, ['ada', 'bob', 'cy', 'dee']);
  await doomed.start(id);
  while ((await survivor.get(id)).progress.done < 8) await takeTurns(players);

  // The kill comes straight after that node has ended a game, when the next is due to be dealt.
  let awaiting = [];
  while (awaiting.length === 0) {
    await takeTurns(players.slice(1));
    awaiting = await ada[0].turns();
  }
  await ada[0].act(awaiting[0].id, { type: 'resign' });
  await nodes[0].kill();
  expect((await survivor.get(id)).status).toBe('playing');
  const moved = players.map((player) => reconnect(player, nodes[1].url));
  while ((await survivor.get(id)).status !== 'ended') await takeTurns(moved);

  const { games } = await ada[1].games();
  const seatings = games.map(({ seats }) => seats.map((each) => each.username).join(' '));
  const distinct = [...new Set(seatings)];
  expect(distinct).toHaveLength(12);
  expect(seatings.sort()).toEqual([...distinct, ...distinct].sort());

  const { pairings } = await survivor.pairings(id);
  const scored = pairings.map(({ gameId, result }) => [gameId, result.points.indexOf(1)]);
  expect(scored.sort()).toEqual(games.map((game) => [game.id, game.result.winner]).sort());
  const { standings } = await survivor.get(id);
  expect(standings.map(({ won, lost }) => won + lost)).toEqual([12, 12, 12, 12]);
});

test('a program that waits on one node comes to a game that is dealt on the other', async () => {
  const { ada, bob } = await startNodes();
  const api = new TournamentClient(ada[0]);
  const { id } = await api.create(terms);
  await api.add(id, ['ada', 'bob']);
  const stop = new AbortController();
  bob[1].turns({ wait: 30, signal: stop.signal }).catch(() => null);
  await api.start(id);
  await vi.waitFor(async () => expect((await ada[0].games()).games[0].absent).toEqual([0]), 20_000);
  stop.abort();
});
