import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hostedKinds } from '../../src/cli/hosted-kinds.ts';
import { loadKind, loadRules } from '../../src/loader/load-kind.ts';
import { folderOf } from '../support/folders.ts';

const sound = readFileSync('test/kinds/fixtures/sealed-cards.ts', 'utf8');
const url = (file) => `new URL('./${file}', import.meta.url)`;
/** The files of a sound kind with these fields changed. */
const changed = (fields, files = {}) => ({
  'sound.ts': sound,
  'index.ts': `import { Type } from 'parlour/kind';
    import kind from './sound.ts';
    export default { ...kind, ${fields} };`,
  ...files,
});
const board = (text) => changed(`board: ${url('board.tsx')}`, text && { 'board.tsx': text });
const computer = (text) => changed(`computer: ${url('bot.ts')}`, text && { 'bot.ts': text });
const action = (type) => `Type.Object({ type: Type.Literal('${type}') })`;

test.each([
  [{ 'notes.txt': '' }, /the folder has no index\.ts/],
  [{ 'index.ts': '\nexport default {,' }, /Expected identifier.*index\.ts:2\)/],
  [{ 'index.ts': "import './gone.ts'" }, /Could not resolve ".\/gone.ts".*index\.ts:1\)/],
  [{ 'index.ts': "throw new Error('two\\nlines')" }, /index\.ts: two lines/],
  [{ 'index.ts': 'export const kind = {}' }, /no default export/],
  [{ 'index.ts': 'export default 3' }, /default export is not a kind/],
  [changed("id: 'My Game'"), /its id must be .* and is "My Game"/],
  [changed('title: undefined'), /no title/],
  [changed('seats: { min: 2, max: 9 }'), /seats must be .* <= 8/],
  [changed('seats: { min: 0, max: 2 }'), /seats must be/],
  [changed('seats: { min: 3, max: 2 }'), /seats must be/],
  [changed('options: Type.Object({ top: Type.Integer() })'), /option "top" has no default/],
  [changed("options: Type.Object({ top: Type.Integer({ default: 'x' }) })"), /does not fit/],
  [changed("checkOptions: () => 'Never'"), /cannot begin: Never/],
  [changed(`actions: [${action('resign')}]`), /"resign" is reserved/],
  [changed(`actions: [${action('a')}, ${action('a')}]`), /two actions have the type "a"/],
  [changed('actions: [Type.Object({})]'), /whose type is a Type.Literal/],
  [changed('rules: undefined'), /it has no rules/],
  [changed('rules: { ...kind.rules, status: undefined }'), /rules\.status is missing/],
  [
    changed('rules: { ...kind.rules, deal: ({ cards }) => cards.length > 3 ? null.deck : [] }'),
    /a game for 4 cannot begin: .*deck/,
  ],
  [changed("board: './board.tsx'"), /board must be a file's URL/],
  [board(), /its board, .*board\.tsx: there is no such file/],
  [board('export default <p>'), /its board, .*board\.tsx:1\)/],
  [board('export default () => <p />'), /its board, .*default export must be an object/],
  [board('export default { Component: () => null.piece }'), /its board, .*piece/],
  [computer(), /its computer, .*bot\.ts: there is no such file/],
  [computer('export default {}'), /exports neither computer nor reviewer/],
  [computer('export const computer = {}'), /computer\.choose is missing/],
  [computer("throw new Error('No brain')"), /its computer, .*No brain/],
  [changed(`art: ${url('art.png')}`), /its picture, .*art\.png: there is no such file/],
  [changed(`art: ${url('art.png')}`, { 'art.png': 'text' }), /does not hold a \.png picture/],
  [changed(`art: ${url('art.bmp')}`, { 'art.bmp': 'BM' }), /must end in one of \.svg/],
])('broken kind %# is refused in one line that names it: $1', async (files, cause) => {
  const folder = folderOf(files);
  const { message } = await loadKind(folder).catch((error) => error);
  expect(message).toMatch(cause);
  expect(message).toMatch(/^Cannot load the kind [^\n]+$/);
  expect(message).toContain(folder);
});

test.each([
  ['./nowhere', 'there is no such file or folder'],
  ['no-such-kind', 'there is no such file, folder or installed package'],
])('%s is not found', async (source, cause) => {
  await expect(loadKind(source)).rejects.toThrow(`Cannot load the kind ${source}: ${cause}`);
});

test.each([{ main: 'src/game.ts' }, { name: 'cards', exports: './src/game.ts' }])(
  'a folder is loaded by its package.json: %j',
  async (manifest) => {
    const folder = folderOf({ 'package.json': JSON.stringify(manifest), 'src/game.ts': sound });
    expect((await loadKind(folder)).file).toBe(join(folder, 'src/game.ts'));
  },
);

test('a kind may use a CommonJS package of its own', async () => {
  const files = changed('title', {
    'node_modules/titles/index.js': "exports.title = require('path').basename('/a/Cards')",
  });
  files['index.ts'] = `import { title } from 'titles'; ${files['index.ts']}`;
  expect((await loadRules(folderOf(files))).title).toBe('Cards');
});

test('the rules alone are loaded without the board', async () => {
  expect((await loadRules(folderOf(board('not a board')))).id).toBe('sealed-cards');
});

test('an id is hosted once, and a built-in kind can be hidden or replaced', async () => {
  const hosted = async (options) => (await hostedKinds(options, loadRules)).map(({ id }) => id);
  const [cards, ships] = [changed(''), changed("id: 'battleship'")].map(folderOf);
  await expect(hosted({ addKind: [cards, cards] })).rejects.toThrow('already that of the kind in');
  await expect(hosted({ addKind: [ships] })).rejects.toThrow('pass --hide-kind battleship');
  await expect(hosted({ hideKind: ['chess'] })).rejects.toThrow('Cannot hide "chess"');
  const hideKind = ['connect-four', 'battleship', 'treasure-hunt'];
  await expect(hosted({ hideKind })).rejects.toThrow('Every kind is hidden');
  expect(await hosted({ hideKind, addKind: [cards, ships] })).toEqual([
    'sealed-cards',
    'battleship',
  ]);
});
