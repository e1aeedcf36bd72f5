import { expect, test } from 'vitest';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { emptyDatabase } from '../support/database.ts';
import { serveParlour } from '../support/process.ts';
import { takeTurns, terms } from '../support/tournaments.ts';
import { reconnect, signUp } from '../support/users.ts';

test('a tournament whose server is killed again and again doubles and drops no game', async () => {
  const { flags } = await emptyDatabase();
  let server = await serveParlour(flags);
  const names = ['ada', 'bob', 'cy', 'dee'];
  let players = await Promise.all(names.map((name) => signUp(server.url, name)));
  const api = () => new TournamentClient(players[0]);
  const { id } = await api().create({ ...terms, clock: { seconds: 600 } });
  await api().add(id, names);
  await api().start(id);

  // Each kill comes straight after a game has ended, when the next is due to be dealt.
  for (let kills = 0; kills < 3; kills++) {
    let games = [];
    while (games.length === 0) {
      await takeTurns(players.slice(1));
      games = await players[0].turns();
    }
    await players[0].act(games[0].id, { type: 'resign' });
    await server.kill();
    server = await serveParlour(flags);
    players = players.map((player) => reconnect(player, server.url));
  }
  while ((await api().get(id)).status !== 'ended') await takeTurns(players);

  const { games } = await players[0].games();
  const seatings = games.map(({ seats }) => seats.map((each) => each.username).join(' '));
  expect(seatings).toHaveLength(12);
  expect(new Set(seatings).size).toBe(12);
  const { pairings } = await api().pairings(id);
  expect(pairings.map(({ gameId }) => gameId).sort()).toEqual(games.map((game) => game.id).sort());
  expect(pairings.flatMap(({ result }) => result.points).filter(Boolean)).toHaveLength(12);
}, 120_000);
