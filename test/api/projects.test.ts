import { describe, expect, test } from 'vitest';
import {
  MOST_BLOCKS,
  MOST_DEPTH,
  MOST_FILE_BYTES,
  MOST_PROJECTS,
  MOST_WORKSPACE_BYTES,
} from '../../src/protocol/project-limits.ts';
import { lessonFor } from '../../src/adapters/blocks/lessons/index.ts';
import { makeId } from '../../src/store/ids.ts';
import { makeClass } from '../support/classes.ts';
import { postgres } from '../support/database.ts';
import { outcomeOf, tally } from '../support/http.ts';
import { startServer } from '../support/server.ts';
import { PASSWORD, signUpAs } from '../support/users.ts';

const holding = (...blocks: unknown[]) => ({ blocks: { languageVersion: 0, blocks } });
const saying = (TEXT: string) => holding({ type: 'text', fields: { TEXT } });
const content = (workspace: unknown, name = 'Bøt 🚢') => ({ name, kind: 'battleship', workspace });

const save = (user, id: string, text: string, rest: object, query = {}) =>
  user.call('PUT', ['projects', id], { body: { ...content(saying(text)), ...rest }, query });
const read = (user, id: string, query = {}) => user.call('GET', ['projects', id], { query });
const list = async (user, query = {}) => (await user.call('GET', ['projects'], { query })).projects;
const send = (user, path: string, init = {}) =>
  fetch(user.server + path, { headers: user.headers, redirect: 'manual', ...init });

test('a save replaces only what its sender has seen, however often it is sent', async () => {
  const ada = await (await startServer()).user('ada');
  const [id, writer, other] = [makeId(), makeId(), makeId()];
  const expectStored = async (text: string, revision: number) =>
    expect(await read(ada, id)).toMatchObject({ revision, workspace: saying(text) });

  const first = () => save(ada, id, 'one\0', { revision: 0, writer, edit: 1 });
  expect(await tally([first(), first(), first()])).toEqual({ ok: 3 });
  await expectStored('one\0', 1);
  // The answer was lost, so the tab still names revision 0. Then a slow first attempt arrives.
  await save(ada, id, 'two', { revision: 0, writer, edit: 2 });
  await first();
  await expectStored('two', 2);
  expect(await read(ada, id, { known: 2 })).toBeNull();

  const rivals = ['a', 'b', 'c'].map((text) => save(ada, id, text, { revision: 2 }));
  expect(await tally(rivals)).toEqual({ ok: 1, '409 project-changed': 2 });
  await save(ada, id, 'theirs', { revision: 3, writer: other, edit: 1 });
  const stale = { revision: 2, writer, edit: 3 };
  expect(await outcomeOf(save(ada, id, 'mine', stale))).toBe('409 project-changed');
  expect(await save(ada, id, 'theirs', stale)).toMatchObject({ revision: 4 });
  expect(await outcomeOf(save(ada, id, 'x', { revision: 4 }, { account: makeId() }))).toBe(
    '403 other-account',
  );
  await expectStored('theirs', 4);

  await ada.call('PATCH', ['projects', id], { body: { name: ' Renamed ' } });
  const unaware = { revision: 4, writer: other, edit: 2 };
  expect(await outcomeOf(save(ada, id, 'x', unaware))).toBe('409 project-changed');
  expect(await list(ada)).toMatchObject([{ id, name: 'Renamed', revision: 5 }]);
  await ada.call('DELETE', ['projects', id]);
  expect(await outcomeOf(save(ada, id, 'x', unaware))).toBe('404 unknown-project');
});

test("projects reach their owner's teacher and nobody else, and go with the account", async () => {
  const server = await startServer();
  const { teacher, students } = await makeClass(server, ['ada', 'bob']);
  const [ada, bob] = students;
  const admin = await signUpAs(server, 'admin');
  const id = makeId();
  await save(ada, id, 'her plan', { revision: 0, name: 'x'.repeat(60) });

  for (const user of [bob, admin, await signUpAs(server, 'teacher', 'stranger')]) {
    expect(await outcomeOf(list(user, { user: 'ada' }))).toBe('403 not-teacher');
    expect((await send(user, '/blocks/projects?user=ada')).status).toBe(403);
    expect(await outcomeOf(save(user, id, 'x', { revision: 0 }))).toBe('404 unknown-project');
  }
  expect(await list(teacher, { user: 'ada' })).toMatchObject([{ id, owner: 'ada' }]);
  expect(await read(teacher, id)).toMatchObject({ readOnly: true });
  const copy = await teacher.call('POST', ['projects', id, 'copy']);
  expect(await read(teacher, copy.id)).toMatchObject({
    name: `${'x'.repeat(49)} (from ada)`,
    readOnly: false,
    workspace: saying('her plan'),
  });

  await save(admin, makeId(), 'own plan', { revision: 0 });
  expect(await admin.call('GET', ['account', 'projects'])).toEqual({
    projects: [content(saying('own plan'))],
  });
  if (!postgres) {
    const backup = await (await send(admin, '/api/admin/backup')).text();
    expect([backup.includes('own plan'), backup.includes('her plan')]).toEqual([true, false]);
  }
  await signUpAs(server, 'admin', 'successor');
  await admin.call('DELETE', ['account'], { body: { password: PASSWORD } });
  const left = await server.parlour.database.sql.selectFrom('projects').select('id').execute();
  expect(left.map((row) => row.id).sort()).toEqual([id, copy.id].sort());
});

test('a user keeps no more than the stated number, and can still save those', async () => {
  const ada = await (await startServer()).user('ada');
  const id = makeId();
  await save(ada, id, 'one', { revision: 0 });
  const copies = Array.from({ length: MOST_PROJECTS + 1 }, () =>
    ada.call('POST', ['projects', id, 'copy']),
  );
  expect(await tally(copies)).toEqual({ ok: MOST_PROJECTS - 1, '409 too-many-projects': 2 });
  expect(await outcomeOf(save(ada, makeId(), 'x', { revision: 0 }))).toBe('409 too-many-projects');
  expect(await save(ada, id, 'two', { revision: 1 })).toMatchObject({ revision: 2 });
});

test('too many uploads are refused, and hold up no save', async () => {
  const ada = await (await startServer({ rateLimit: true })).user('ada');
  const uploads = Array.from({ length: 31 }, () =>
    ada.call('POST', ['projects'], { body: content({}) }),
  );
  expect(await tally(uploads)).toEqual({ ok: 30, '429 too-fast': 1 });
  const form = await send(ada, '/blocks/projects/upload', { method: 'POST', body: new FormData() });
  expect(form.status).toBe(429);
  expect(await outcomeOf(save(ada, makeId(), 'x', { revision: 0 }))).toBe('ok');
});

describe('a file', () => {
  const fileOf = (workspace: string) =>
    `{"name":"Bot","kind":"battleship","workspace":${workspace}}`;
  const withBlocks = (...blocks: unknown[]) => fileOf(JSON.stringify(holding(...blocks)));
  /** As text, since `JSON.stringify` cannot go as deep as these do. */
  const chain = (length: number, open: string, close: string) => {
    const link = `{"type":"controls_if",${open}`.repeat(length - 1);
    const end = `${close}}`.repeat(length - 1);
    return fileOf(`{"blocks":{"blocks":[${link}{"type":"controls_if"}${end}]}}`);
  };
  const stack = (length: number) => chain(length, '"next":{"block":', '}');
  const nest = (length: number) => chain(length, '"inputs":{"DO0":{"block":', '}}');
  const texts = (count: number) => withBlocks(...Array(count).fill({ type: 'text' }));
  const listOf = (itemCount: unknown) =>
    withBlocks({ type: 'lists_create_with', extraState: { itemCount } });
  const defining = (inputs: number) => ({
    type: 'procedures_defreturn',
    extraState: { params: Array(inputs).fill({ name: 'n' }) },
  });

  test('comes back the same, however it was saved, by the API or the form', async () => {
    const ada = await (await startServer()).user('ada');
    const id = makeId();
    await save(ada, id, 'Søren\r\n', { revision: 0 });
    const download = await send(ada, `/api/projects/${id}/file`);
    expect(download.headers.get('content-disposition')).toContain('B%C3%B8t-blocks.json');
    const text = await download.text();
    const retyped = `\uFEFF${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`;
    const wide = Buffer.from(retyped, 'utf16le');
    for (const body of [text, retyped, wide, Buffer.from(wide).swap16()]) {
      const answer = await send(ada, '/api/projects', { method: 'POST', body });
      expect(await answer.json()).toMatchObject({ id });
      const form = new FormData();
      form.set('file', new Blob([body]), 'bot.json');
      const posted = await send(ada, '/blocks/projects/upload', { method: 'POST', body: form });
      expect(posted.status).toBe(303);
    }
    expect(await list(ada)).toHaveLength(1);

    const starters = ['battleship', 'connect-four', 'treasure-hunt', 'other'].map((kind) =>
      fileOf(JSON.stringify(lessonFor(kind).starter)),
    );
    for (const body of [...starters, stack(MOST_DEPTH), nest(MOST_DEPTH), texts(MOST_BLOCKS)]) {
      const added = await (await send(ada, '/api/projects', { method: 'POST', body })).json();
      expect(await (await send(ada, `/api/projects/${added.id}/file`)).text()).toBe(body);
      expect(await read(ada, added.id)).toMatchObject({ name: 'Bot' });
    }
  });

  test('that is damaged or past a limit is refused with the reason, and replaces nothing', async () => {
    const ada = await (await startServer()).user('ada');
    const id = makeId();
    await save(ada, id, 'safe', { revision: 0 });
    const deep = '['.repeat(50_000) + ']'.repeat(50_000);
    const workspaces: [string, string][] = [
      [stack(MOST_DEPTH + 1), 'over 300 blocks long'],
      [nest(MOST_DEPTH + 1), 'over 300 blocks long'],
      [stack(10_000), 'over 300 blocks long'],
      [texts(MOST_BLOCKS + 1), 'over 2000 blocks'],
      [listOf(1e9), 'over 2000 inputs'],
      [withBlocks(...Array(51).fill(defining(0))), 'over 50 functions'],
      // Blockly would give each call all of the function's inputs.
      [
        withBlocks(...Array(50).fill({ type: 'procedures_callreturn' }), defining(50)),
        'over 2000 inputs',
      ],
      [withBlocks(...Array(51).fill({ type: 'text', icons: { comment: {} } })), 'over 50 comments'],
      [listOf('1e9'), 'size makes no sense'],
      [fileOf(`{"extra":${deep}}`), 'nested too deeply'],
      [fileOf(JSON.stringify(saying('ø'.repeat(MOST_WORKSPACE_BYTES / 2)))), 'over 512 KiB'],
      [fileOf(`{"extra":[${'[],'.repeat(50_000)}[]]}`), 'too much that is not blocks'],
      [withBlocks({ type: 'text_print' }), 'no block called'],
      [withBlocks(null), 'a block has no type'],
      [withBlocks({ type: 'text', next: 7 }), 'join between two blocks'],
      [fileOf('{"blocks":[]}'), 'the blocks cannot be read'],
      [fileOf('{"variables":[{}]}'), 'a variable has no name'],
      [fileOf(deep), 'workspace must be a JSON object'],
      [fileOf('{}').replace('battleship', 'chess'), 'kind must be one of'],
      [fileOf('{}').replace('Bot', 'x'.repeat(61)), 'name must be one line'],
    ];
    const files: [string | Buffer, string][] = [
      ['', 'it is empty'],
      ['['.repeat(MOST_FILE_BYTES), 'far more than a project'],
      [withBlocks({ type: 'say', inputs: { X: { block: { type: 'text' } } } }), 'does not fit'],
      [withBlocks({ type: 'say', next: { block: { type: 'text' } } }), 'does not fit'],
      [stack(9).slice(0, -9), 'cut short'],
      ['{"version":1}', 'name is required'],
      [Buffer.from(fileOf('{}').replace('Bot', 'Bøt'), 'latin1'), 'not text in UTF-8'],
      [' '.repeat(MOST_FILE_BYTES + 1), 'at most 2 MiB'],
    ];
    for (const [file, reason] of [...workspaces, ...files]) {
      const body = new FormData();
      body.set('file', new Blob([file]), 'bot.json');
      const page = await send(ada, '/blocks/projects/upload', { method: 'POST', body });
      expect(await page.text()).toContain(reason);
    }
    for (const [file, reason] of workspaces) {
      const body = file.replace('{', '{"revision":1,');
      for (const [method, path] of [
        ['PUT', `/api/projects/${id}`],
        ['POST', '/api/projects'],
      ]) {
        expect((await (await send(ada, path, { method, body })).json()).detail).toContain(reason);
      }
    }
    expect(await list(ada)).toMatchObject([{ id, revision: 1 }]);
  });
});
