import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { adaAndBob, scratchFile } from '../support/bots.ts';
import {
  emptyDatabase,
  emptySqlite,
  scratchFolder,
  type TestDatabase,
} from '../support/database.ts';
import { runParlour, startParlour } from '../support/process.ts';

const importUsers = ({ flags }: TestDatabase, list: string, more: string[] = []) =>
  runParlour(['import-users', scratchFile('class.csv', list), ...flags, ...more]);

it('prints passwords and tokens that work at once on a running server', async () => {
  const { server } = await adaAndBob();
  const { status, stdout } = await importUsers(server.database, 'no;Username\n1;Cy\n2;Zoë\n');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\uFEFFusername,password,token\r\n/);

  const rows = parse(stdout, { from: 2 });
  expect(rows.map(([username]) => username)).toEqual(['Cy', 'Zoë']);
  for (const [username, password, token] of rows) {
    const browser = new Client({ server: server.url });
    expect(await browser.logIn({ username, password })).toEqual({ username });
    expect(await new Client({ server: server.url, token }).session()).toEqual({ username });
  }
});

it('reports every bad row, and creates nothing', async () => {
  const { server, ada } = await adaAndBob();
  const rows = [
    'cy,1',
    'ADA,2',
    'di e,3',
    'CY,4',
    ',5',
    'computer-x,6',
    'Smith, Jo,7',
    'B0b,8',
    'с\u0443,9',
    'eve\ufe0f,10',
  ];
  const list = ['Class 7b', '', 'username,no', ...rows].join('\n');
  const { status, stdout, stderr } = await importUsers(server.database, list);

  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n').slice(1)).toEqual(
    [
      /Row 5, "ADA": .* taken/,
      /Row 6, "di e": .* no spaces/,
      /Row 7, "CY": Row 4 has the same/,
      /Row 8: .* no username/,
      /Row 9, "computer-x": .* reserved/,
      /Row 10, "Smith": .* more cells/,
      /Row 11, "B0b": .* looks like "bob"/,
      /Row 12, .*: Row 4 has a username that looks the same/,
      /Row 13, .* invisible/,
    ].map((line) => expect.stringMatching(line)),
  );
  await expect(ada.user('cy')).rejects.toMatchObject({ status: 404 });
});

it('adds just a latecomer, though a student has been renamed', async () => {
  const { server } = await adaAndBob();
  const list = 'Student,SIS Login ID\nPoints Possible,\n"Lee, Cy",cy.lee@school.example\n';
  expect((await importUsers(server.database, list)).stdout).toMatch(/\r\ncy\.lee,/);
  const { database, accounts } = server.parlour;
  const { id } = await accounts.named('cy.lee');
  await database.write(({ sql }) =>
    sql.updateTable('users').set({ username: 'Cy', folded: 'cy' }).where('id', '=', id).execute(),
  );

  const { stdout, stderr } = await importUsers(server.database, `${list}Di,di@school.example`);
  expect(parse(stdout).map(([username]) => username)).toEqual(['username', 'di']);
  expect(stderr.trimEnd().split('\n').slice(1)).toEqual([
    '  Row 2: Skipped. "Points Possible" is not a student',
    '  Row 3, "cy.lee": Imported before, and is "Cy"',
  ]);
  expect(await importUsers(server.database, 'Email\ndi@other.example')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Row 2, "di": The username "di" is taken'),
  });
  expect((await importUsers(server.database, 'name\ned')).stderr).toContain('headed "username"');
});

it('prints no cell that a spreadsheet would run as a formula', async () => {
  const { stdout } = await importUsers(await emptyDatabase(), 'username\n-A1\n', ['--semicolons']);
  expect(stdout).toMatch(/^username;password;token\r\n'-A1;\w[\w-]+;\w+\r\n$/);
});

it('says so when the file is missing', async () => {
  const { flags } = await emptyDatabase();
  expect(await runParlour(['import-users', 'no such.csv', ...flags])).toMatchObject({
    status: 1,
    stderr: 'parlour: Cannot read no such.csv: there is no such file\n',
  });
});

it('creates nothing if nobody is reading the handout', async () => {
  const database = emptySqlite();
  const list = scratchFile('class.csv', 'username\ncy\n');
  const { child, exited } = startParlour(['import-users', list, ...database.flags]);
  child.stdout.destroy();
  expect(await exited).toMatchObject({
    status: 1,
    stderr: 'parlour: Cannot write the handout, so no account was created: nothing is reading it\n',
  });
  expect((await importUsers(database, 'username\ncy\n')).stderr).toBe(
    `Created 1 account in ${database.data}\n`,
  );
});

it('creates nothing if only part of the handout fits, and keeps a whole one private', () => {
  const { data } = emptySqlite();
  const list = scratchFile('class.csv', 'username\ncy\n');
  const handout = join(dirname(list), 'handout.csv');
  const command = `"${process.execPath}" dist/cli/main.js import-users "${list}" --data "${data}"`;
  const shell = (script) => spawnSync('bash', ['-c', script], { encoding: 'utf8' });

  // Files may grow to 4 MiB, and this one is ten bytes short of that.
  const nearlyFull = `head -c ${4096 * 1024 - 10} /dev/zero > "${handout}"; ulimit -f 4096`;
  expect(shell(`${nearlyFull}; ${command} >> "${handout}"`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no account was created'),
  });
  expect(shell(`rm "${handout}"; umask 022; ${command} > "${handout}"`).status).toBe(0);
  expect(readFileSync(handout, 'utf8')).toMatch(/^username,password,token\r\ncy,/);
  expect(statSync(handout).mode & 0o777).toBe(0o600);
});

it('makes no database for a mistyped folder', async () => {
  const list = scratchFile('class.csv', 'username\ncy\n');
  for (const data of [join(scratchFolder(), 'parluor'), dirname(list)]) {
    expect(await runParlour(['import-users', list, '--data', data])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`There is no Parlour database in ${data}`),
    });
    expect(existsSync(join(data, 'parlour.db'))).toBe(false);
  }
});

it('makes the default database for a class that comes before the first server', async () => {
  const home = scratchFolder();
  const list = scratchFile('class.csv', 'username\ncy\n');
  const env = { HOME: home, XDG_DATA_HOME: home };
  expect(await runParlour(['import-users', list], { env })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(`Created 1 account in ${home}`),
  });
});
