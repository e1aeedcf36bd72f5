import { TournamentClient } from '../../src/client/tournaments.ts';
import { Rooms } from '../../src/adapters/netsblox/rooms.ts';
import { importEntries } from '../../src/classes/list/import-users.ts';
import { readEntries } from '../../src/classes/list/entries.ts';
import { setAssignment, submit } from './assignments.ts';
import { makeClass } from './classes.ts';
import { findChannel } from '../../src/store/postgres-notices.ts';
import { fleetInRows, placeFleet, playDrops } from './games.ts';
import type { TestServer } from './server.ts';
import { terms as tournamentTerms } from './tournaments.ts';
import type { TestUser } from './users.ts';

/** A role of a NetsBlox room. */
export const role = { projectId: 'p1', roleId: 'r1', names: new Map([['r1', 'player 1']]) };

/** Leaves some of everything that can be stored. Returns the user who took part in it all. */
export async function liveIn(server: TestServer) {
  const [ada, bob] = [await server.user('ada'), await server.user('Bøb')];
  const terms = { opponent: 'Bøb', rated: true, clock: { seconds: 600, increment: 5 } };
  const won = await ada.createGame({ kind: 'connect-four', ...terms });
  await playDrops(won.id, [ada, bob], '1212121');
  await bob.rematch(won.id);
  await playDrops((await ada.rematch(won.id)).id, [bob, ada], '445');

  const battle = await ada.createGame({
    kind: 'battleship',
    opponent: 'Bøb',
    options: { size: 12 },
  });
  for (const player of [ada, bob]) await placeFleet(battle.id, player);
  await ada.act(battle.id, { type: 'start' });
  await ada.act(battle.id, { type: 'fire', row: 5, column: 1 }, 'a key');
  await bob.act(battle.id, { type: 'fire', row: 12, column: 12 });

  const hunt = await ada.createGame({ kind: 'treasure-hunt', options: { fair: true } });
  await ada.act(hunt.id, { type: 'hint' });
  await ada.act(hunt.id, { type: 'move', room: hunt.view.exits[0] });
  const report = { reason: 'crash', message: 'Lost', output: 'Møre\nlines' };
  await ada.call('POST', ['games', hunt.id, 'reports'], { body: report });
  await ada.act(hunt.id, { type: 'resign' });
  await ada.review(hunt.id, { wait: 30 });

  const workspace = { blocks: { blocks: [{ type: 'text', fields: { TEXT: 'Møre' } }] } };
  await ada.call('POST', ['projects'], { body: { name: 'Bøt', kind: 'battleship', workspace } });

  const tournaments = new TournamentClient(ada);
  const { id } = await tournaments.create(tournamentTerms);
  await tournaments.add(id, ['ada', 'Bøb']);
  await tournaments.start(id);
  await server.parlour.director.advance(id);
  await ada.turns();
  await bob.act((await ada.games()).games[0].id, { type: 'resign' });
  await server.parlour.director.advance(id);

  const restarted = await ada.createGame({ kind: 'battleship', public: true });
  // The third finds the current game two links on, and leaves a shortcut to it.
  for (let resets = 0; resets < 3; resets++) {
    await ada.call('POST', ['battleship', restarted.id, 'reset']);
  }
  await new Rooms(server.parlour).act(role, { type: 'place', ...fleetInRows()[0] });
  await leaveRemovedKind(server, bob);
  await findChannel(server.parlour.database.sql);
  await server.parlour.joinCodes.issue({ sort: 'tournament', id }, '127.0.0.1');
  const { entries } = readEntries([['Email'], ['imp@school.example']], {});
  await importEntries(server.parlour.database, entries, Date.now(), async () => {});
  await server.parlour.admin.firstAdmin.issueKey();
  await server.parlour.admin.people.change(null, 'Bøb', { role: 'teacher' });
  const taught = await makeClass(server, ['di', 'ed'], bob);
  const lab = await setAssignment(bob, taught.id, { kind: 'treasure-hunt', levels: [] });
  await bob.call('PUT', ['assignments', lab.id, 'students', 'di'], { body: { extraAttempts: 1 } });
  const [di] = taught.students;
  const attempt = await submit(di, lab.id);
  await di.act((await di.turns({ wait: 30 }))[0].id, { type: 'resign' });
  await server.parlour.examiner.advance(attempt.id);
  await bob.call('POST', ['classes', taught.id, 'students', 'di', 'slip']);
  await bob.call('DELETE', ['classes', taught.id, 'students', 'ed']);
  await ada.seek('connect-four');
  await fetch(`${server.url}/account/bot`, {
    method: 'POST',
    headers: { authorization: `Bearer ${bob.token}` },
    body: new URLSearchParams({ bot: 'true', form_key: 'k'.repeat(32) }),
    redirect: 'manual',
  });
  // To look at a tournament game is to come to it, so a later look would change it.
  await ada.turns();
  return ada;
}

/** A game of a kind that is no longer hosted, one of whose players has since been removed. */
async function leaveRemovedKind({ parlour, user }: TestServer, opponent: TestUser) {
  const { id } = await (
    await user('cy')
  ).createGame({ kind: 'connect-four', opponent: opponent.username });
  const cy = await parlour.accounts.named('cy');
  await parlour.database.write(async (transaction) => {
    await transaction.sql
      .updateTable('games')
      .set({ kind: 'retired' })
      .where('id', '=', id)
      .execute();
    transaction.announce({ topic: 'user', key: cy.id });
  });
  await parlour.lobby.removeUser(cy);
}

/** All that the user can read. */
export async function lookAround(user: TestUser) {
  const tournaments = new TournamentClient(user);
  const [{ id }] = (await tournaments.list()).tournaments;
  return {
    tournament: await tournaments.get(id),
    games: await user.call('GET', ['account', 'games']),
    turns: await user.turns(),
    tokens: await user.tokens(),
    profile: await user.user(user.username),
    scores: await user.scores(),
    leaders: await user.call('GET', ['leaderboard']),
    ratings: await user.call('GET', ['users', user.username, 'ratings', 'connect-four']),
  };
}
