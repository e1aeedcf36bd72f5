import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { home } from '../loader/bundle.ts';
import { ID_RULE, isKindId } from '../loader/validate-kind.ts';
import { builtInIds } from './built-in.ts';
import { attempt } from './mistakes.ts';
import { shellWord } from './shell-word.ts';

const template = join(home, 'templates/kind');

export async function writeKind(folder: string): Promise<void> {
  const id = basename(resolve(folder));
  await attempt(`make a kind in ${folder}`, () => {
    checkPlace(folder, id);
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(filesOf(id))) writeFileSync(join(folder, name), text);
  });
  const dir = shellWord(folder);
  console.log(`Made the kind "${id}". Its rules are in ${join(folder, 'rules.ts')}.

Play every seat:  parlour dev ${dir}
Run its tests:    parlour test-kind ${dir}
Check its rules:  parlour check-kind ${dir}
Host it:          parlour serve --add-kind ${dir}`);
}

function checkPlace(folder: string, id: string): void {
  if (!isKindId(id))
    throw new Error(`the folder's name is the kind's id, so it must be ${ID_RULE}`);
  if (builtInIds.includes(id)) throw new Error(`"${id}" is the id of a built-in kind`);
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) throw new Error('it is a file');
  if (stats && readdirSync(folder).length > 0) throw new Error('the folder is not empty');
}

function filesOf(id: string): Record<string, string> {
  const title = id.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
  const copies = readdirSync(template).map((name): [string, string] => [
    name,
    readFileSync(join(template, name), 'utf8')
      .replace("id: 'new-kind'", `id: '${id}'`)
      .replace("title: 'New kind'", `title: '${title}'`),
  ]);
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    ...Object.fromEntries(copies),
    'package.json': json({ name: id, version: '0.1.0', type: 'module', main: 'index.ts' }),
    'tsconfig.json': json({ compilerOptions: editorOptions() }),
  };
}

/** Only editors read these. They point at this Parlour's types, so that nothing need be installed. */
function editorOptions(): object {
  const folderOf = (name: string): string =>
    dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
  return {
    strict: true,
    noEmit: true,
    target: 'es2023',
    module: 'preserve',
    allowImportingTsExtensions: true,
    noUncheckedSideEffectImports: false,
    skipLibCheck: true,
    jsx: 'react-jsx',
    jsxImportSource: 'preact',
    types: ['node'],
    typeRoots: [dirname(folderOf('@types/node'))],
    paths: {
      'parlour/*': [join(home, 'dist/sdk/*.d.ts')],
      'preact/jsx-runtime': [join(folderOf('preact'), 'jsx-runtime/src/index.d.ts')],
    },
  };
}
