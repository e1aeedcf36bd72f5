import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const read = (file: string) => readFileSync(file, 'utf8');
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true }).map((file) => join(folder, String(file)));

test('the docs list every code that the API can refuse with', () => {
  const sources = filesIn('src').filter(
    (file) =>
      file.endsWith('.ts') &&
      !/\.test\.|netsblox|hunt-forms|pages|^src.(client|web|dev)/.test(file),
  );
  const coded = /(?:refused\(|Problem\(\s*\d+,|\bcode:)\s*'([a-z-]+)'/g;
  const codes = sources.flatMap((file) => [...read(file).matchAll(coded)].map(([, code]) => code));
  expect(codes).toContain('not-your-turn');
  expect(codes.filter((code) => !read('docs/api.md').includes(`\`${code}\``))).toEqual([]);
});

test('every link between the docs leads to a file', () => {
  const links = ['README.md', ...filesIn('docs').filter((file) => file.endsWith('.md'))].flatMap(
    (page) =>
      [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, to]) => join(dirname(page), to)),
  );
  expect(links).toContain(join('docs', 'api.md'));
  expect(links.filter((file) => !existsSync(file))).toEqual([]);
});
