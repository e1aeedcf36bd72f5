import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { scratchFolder } from './database.ts';

/** What strict `tsc` says of these files, in a project that has the built Parlour installed. */
export function errorsIn(files: Record<string, string>): string[] {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const program = ts.createProgram(
    Object.keys(files).map((name) => join(folder, name)),
    {
      strict: true,
      skipLibCheck: true,
      noEmit: true,
      module: ts.ModuleKind.NodeNext,
      target: ts.ScriptTarget.ES2023,
      types: [],
      paths: {
        'parlour/client': [resolve('dist/client/index.d.ts')],
        'parlour/kind': [resolve('dist/sdk/kind.d.ts')],
      },
    },
  );
  return ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
    const line = file?.text.split('\n')[file.getLineAndCharacterOfPosition(start).line];
    return `${line?.trim()}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  });
}
