import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { Client } from '../../src/client/client.ts';
import { adaAndBob, scratchFile } from '../support/bots.ts';
import { emptyDatabase, type TestDatabase } from '../support/database.ts';
import { runParlour } from '../support/process.ts';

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
  const rows = ['cy,1', 'ADA,2', 'di e,3', 'CY,4', ',5', 'computer-x,6', 'Smith, Jo,7'];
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
    ].map((line) => expect.stringMatching(line)),
  );
  await expect(ada.user('cy')).rejects.toMatchObject({ status: 404 });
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
