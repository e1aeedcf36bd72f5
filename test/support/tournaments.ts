import type { Client } from '../../src/client/client.ts';
import { TournamentClient } from '../../src/client/tournaments.ts';
import type { NewTournament } from '../../src/protocol/tournament.ts';
import { type TestServer, startServer } from './server.ts';
import { ManualTime } from './time.ts';

export const terms = {
  name: 'Class 9B',
  kind: 'connect-four',
  clock: { seconds: 60 },
  format: 'round-robin',
} satisfies NewTournament;

/** A tournament that is ready to start, with a teacher as its organiser and time standing still. */
export async function setUpTournament(usernames: string[], changes: Partial<NewTournament> = {}) {
  const time = new ManualTime();
  const server = await startServer({ time });
  const teacher = await server.user('teacher');
  const players = await Promise.all(usernames.map(server.user));
  const api = new TournamentClient(teacher);
  const { id } = await api.create({ ...terms, ...changes });
  if (usernames.length > 0) await api.add(id, usernames);

  /** The tournament, once the server has done all that is due. */
  const look = async () => {
    await server.parlour.director.advance(id);
    return api.get(id);
  };
  /** The given players move until no game awaits them. Their coming alone can end a game. */
  const play = async (present: Client[]) => {
    for (let isBusy = true; isBusy;) {
      const { revision } = await look();
      isBusy = (await takeTurns(present)) || (await look()).revision > revision;
    }
  };
  return {
    time,
    server,
    teacher,
    players,
    api,
    id,
    look,
    scores: async () =>
      Object.fromEntries((await look()).standings.map((each) => [each.username, each.points])),
    play,
    /** The same, while time passes, until the end. Returns the seconds that it took. */
    async playOut(present: Client[]) {
      for (let seconds = 0; seconds < 3600; seconds += 5) {
        await play(present);
        if ((await look()).status === 'ended') return seconds;
        await time.pass(5000);
      }
      throw new Error('The tournament never ended');
    },
  };
}

/** Each seat keeps to its own column, so the first seat wins. Returns whether anyone moved. */
export async function takeTurns(players: Client[]) {
  const moves = players.map(async (player) => {
    const games = await player.turns();
    for (const { id, seat } of games) await player.act(id, { type: 'drop', column: seat + 1 });
    return games.length > 0;
  });
  return (await Promise.all(moves)).includes(true);
}

/** Many accounts at once, without the cost of hashing a password for each. */
export async function addUsers({ parlour }: TestServer, count: number) {
  const names = Array.from({ length: count }, (_, index) => `student${index + 1}`);
  const rows = names.map((name) => ({ id: name, username: name, folded: name, bot: false }));
  await parlour.database.write(({ sql }) => sql.insertInto('users').values(rows).execute());
  return names;
}
