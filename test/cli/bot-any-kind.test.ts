import { expect, it } from 'vitest';
import { adaAndBob, ending, scratchFile, startBot } from '../support/bots.ts';
import { errorsIn } from '../support/compile.ts';
import { kindsWith } from '../support/outside-kinds.ts';
import { startServer } from '../support/server.ts';

const kinds = await kindsWith('highest', 'sudden');

function firstLegalAction() {
  const program = `require('readline').createInterface({ input: process.stdin })
    .on('line', (line) => console.log(JSON.stringify(JSON.parse(line).legalActions?.[0] ?? { type: 'resign' })));`;
  return ['--exec', `"${process.execPath}" "${scratchFile('bot.cjs', program)}"`];
}

it('plays a series of an outside kind against several opponents, from each seat', async () => {
  const { ada, bob } = await adaAndBob({ kinds });
  startBot(bob, firstLegalAction());
  const flags = ['--kind', 'highest', '--games', '3', '--against', 'BOB', 'computer-easy'];
  const { status, stdout, stderr } = await startBot(ada, [...firstLegalAction(), ...flags]).exited;
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });

  const { games } = await ada.games({ user: 'ada' });
  const seats = games.map((game) => game.seats.findIndex(({ username }) => username === 'ada'));
  expect(seats.toSorted()).toEqual([0, 1, 2]);
  const won = games.filter(({ outcomes }, index) => outcomes[seats[index]] === 'won').length;
  expect(stdout).toContain(`against bob, computer-easy: ${won} won, ${3 - won} lost, 0 drawn`);
});

it('counts a game as lost once it has left, though the others play on', async () => {
  const { server, ada } = await adaAndBob({ kinds });
  await server.user('eve');
  const flags = ['--kind', 'highest', '--games', '1', '--against', 'bob', '--against', 'eve'];
  const { stdout } = await startBot(ada, ['--exec', `echo '{"type": "resign"}'`, ...flags]).exited;
  expect(stdout).toContain('Game 1 of 1: lost by resignation');
  expect((await ada.games({ user: 'ada' })).games).toMatchObject([{ status: 'playing' }]);
});

it('gives the computer every seat that the kind needs, and refuses too few or too many', async () => {
  const three = kinds.map((kind) => ({ ...kind, seats: { min: 3, max: 3 } }));
  const { ada } = await adaAndBob({ kinds: three.filter(({ id }) => id === 'highest') });
  const series = (...names: string[]) =>
    startBot(ada, [...firstLegalAction(), '--games', '1', '--against', ...names]).exited;
  expect((await series('computer-easy')).stdout).toContain(
    'Final score against computer-easy, computer-easy:',
  );
  expect((await series('bob')).stderr).toContain('A series of Highest needs 2 opponents');
  expect((await series('bob', 'bob', 'bob')).stderr).toContain('--against takes at most 2');
});

it('learns of a kind that the server has gained in a restart', async () => {
  const { server, ada } = await adaAndBob();
  startBot(ada, firstLegalAction());
  await ending(ada, (await ada.createGame({ kind: 'treasure-hunt' })).id);
  await server.stop();
  await startServer({ kinds, database: server.database, port: Number(new URL(server.url).port) });
  const { id } = await ada.createGame({ kind: 'highest' });
  expect((await ending(ada, id)).result).toMatchObject({ reason: 'play' });
});

it('the client gives a free seat to the computer', async () => {
  const { ada } = await adaAndBob({ kinds });
  const { id } = await ada.createGame({ kind: 'highest', opponents: ['bob', null] });
  expect((await ada.giveSeat(id, 2, 'computer-easy')).seats[2]).toMatchObject({
    username: 'computer-easy',
  });
});

it("the client's types narrow on `kind`, take any kind, and can be taught a new one", () => {
  const errors = errorsIn({
    'bot.ts': `
      import { Client, play, type Turn } from 'parlour/client';
      import { defineKind, Type } from 'parlour/kind';

      const nim = defineKind({
        id: 'nim', title: 'Nim', seats: { min: 2, max: 2 },
        actions: [Type.Object({ type: Type.Literal('take'), count: Type.Integer() })],
        rules: {
          initial: () => ({ left: 9 }), evolve: (state) => state, present: ({ left }) => ({ left }),
          decide: () => [], status: () => ({ awaiting: [0] }), turns: () => 0,
        },
      });
      declare module 'parlour/client' {
        interface KnownKinds { nim: typeof nim }
      }

      const client = new Client();
      declare const turn: Turn;
      if (turn.kind === 'connect-four') turn.view.moves satisfies string;
      if (turn.kind === 'nim') turn.view.left satisfies number;
      await play(client, { choose: (game) => game.kind === 'battleship' ? { type: 'fire', row: game.view.size, column: 1 } : { type: 'resign' } });
      await play(client, { kind: 'nim', choose: ({ view }) => ({ type: 'take', count: view.left }) });
      await play(client, { kind: 'other', choose: (game) => game.legalActions?.[0] ?? { type: 'go', to: 1 } });
      await client.act(await client.createGame({ kind: 'other' }), { type: 'go', to: 1 });
      await client.act('id', { type: 'take', count: 1 });

      await play(client, { kind: 'nim', choose: () => ({ type: 'drop', column: 1 }) });
      await client.act('id', { type: 'drop' });
      if (turn.kind === 'battleship') turn.view.moves;`,
  });
  expect(errors).toEqual([
    expect.stringMatching(/^await play\(client, \{ kind: 'nim', choose: \(\) =>/),
    expect.stringMatching(/^await client.act\('id', \{ type: 'drop' \}/),
    expect.stringMatching(/^if \(turn.kind === 'battleship'\)/),
  ]);
});
