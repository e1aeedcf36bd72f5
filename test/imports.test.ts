import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

function importsOf(file: string): string[] {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => /^\..*\.tsx?$/.test(fileName))
    .map(({ fileName }) => join(dirname(file), fileName));
}

function circlesAmong(files: string[], imports: (file: string) => string[]): string[] {
  const seen = new Set<string>();
  const walk = (file: string, trail: string[]): string[] => {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(' > ')];
    if (seen.has(file)) return [];
    seen.add(file);
    return imports(file).flatMap((next) => walk(next, [...trail, file]));
  };
  return files.flatMap((file) => walk(file, []));
}

test('src has no import circle, not even of types', () => {
  const files = readdirSync('src', { recursive: true })
    .map((file) => join('src', String(file)))
    .filter((file) => /\.tsx?$/.test(file));
  expect(circlesAmong(files, importsOf)).toEqual([]);
});

test('a circle would be noticed', () => {
  const [driver, notices] = [join('src/store/driver.ts'), join('src/store/notices.ts')];
  expect(circlesAmong([driver], (file) => (file === notices ? [driver] : importsOf(file)))).toEqual(
    [`${driver} > ${notices} > ${driver}`],
  );
});
