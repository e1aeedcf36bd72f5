import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { emptySqlite, postgres } from '../support/database.ts';
import { playDrops } from '../support/games.ts';
import { outcomeOf, refusalOf } from '../support/http.ts';
import { serveParlour } from '../support/process.ts';
import { findProgram } from '../support/programs.js';
import { reconnect, signUp } from '../support/users.ts';

test.skipIf(postgres || !findProgram(['prlimit']))(
  'a disk that takes no more gives 503s and no false acknowledgement, until it has room again',
  async () => {
    const { flags } = emptySqlite();
    const server = await serveParlour(flags);
    const limitFiles = (bytes: string) =>
      execFileSync('prlimit', ['--pid', String(server.child.pid), `--fsize=${bytes}:`]);
    const [ada, bob] = [await signUp(server.url, 'ada'), await signUp(server.url, 'bob')];
    const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob' });
    await playDrops(id, [ada, bob], '44');

    limitFiles('1');
    const refusal = await refusalOf(ada.act(id, { type: 'drop', column: 1 }));
    expect(refusal).toMatchObject({ status: 503, detail: expect.stringContaining('disk is full') });
    expect(await outcomeOf(ada.createGame({ kind: 'battleship' }))).toBe(
      '503 database-unavailable',
    );
    expect((await bob.game(id)).view.moves).toBe('44');

    limitFiles('unlimited');
    await playDrops(id, [ada, bob], '35');
    await server.kill();
    const restarted = await serveParlour(flags);
    expect((await reconnect(ada, restarted.url).game(id)).view.moves).toBe('4435');
  },
);
