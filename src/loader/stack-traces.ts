// Node applies no source map to a module that is imported from a data: URL, so this does.
import { SourceMap, type SourceMapPayload } from 'node:module';
import { fileURLToPath } from 'node:url';

const parsePayload: (text: string) => SourceMapPayload = JSON.parse;

/** Each is parsed when a trace first needs it. */
const maps: (Buffer | SourceMap)[] = [];

/** The name to give a bundle, so that stack traces show the files and lines that it was made from. */
export function nameForStackTraces(sourceMap: Buffer): string {
  if (maps.length === 0) {
    // Node has had a function of its own here only since 20.12.
    const hasOwn = Object.hasOwn(Error, 'prepareStackTrace');
    const format = hasOwn ? Error.prepareStackTrace.bind(Error) : plainTrace;
    Error.prepareStackTrace = (error, sites) =>
      String(format(error, sites)).replace(/parlour:bundle-(\d+):(\d+):(\d+)/g, originalPlace);
  }
  return `parlour:bundle-${maps.push(sourceMap) - 1}`;
}

function plainTrace(error: Error, sites: unknown[]): string {
  return [error, ...sites].map(String).join('\n    at ');
}

function originalPlace(place: string, bundle: string, line: string, column: string): string {
  const kept = maps[Number(bundle)];
  if (!kept) return place;
  const map = kept instanceof SourceMap ? kept : new SourceMap(parsePayload(kept.toString()));
  maps[Number(bundle)] = map;
  const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
  if (!('originalSource' in entry)) return place;
  const file = fileURLToPath(new URL(entry.originalSource, map.payload.sourceRoot));
  return `${file}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
}
