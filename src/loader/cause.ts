import { isAbsolute, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { BuildFailure } from 'esbuild';
import { home } from './bundle.ts';

/** A file's path from the working folder, if it lies within it. */
export function shortPath(file: string | URL): string {
  const whole = typeof file === 'string' ? resolve(file) : fileURLToPath(file);
  const near = relative('.', whole);
  return near.startsWith('..') || isAbsolute(near) ? whole : near;
}

/** Why a kind's code could not be bundled or run, and at which of its lines, in one line. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return oneLine(String(error));
  const [mistake] = isBuildFailure(error) ? error.errors : [];
  const { file = '<stdin>', line = 0 } = mistake?.location ?? {};
  const place = file === '<stdin>' ? thrownAt(error) : `${shortPath(file)}:${line}`;
  return oneLine(mistake?.text ?? error.message) + (place ? ` (${place})` : '');
}

/** The lines of a stack trace that lie in a kind's own files. */
export function framesOf({ stack = '' }: Error): string[] {
  return [...stack.matchAll(/^ +at (?:.*? \()?(?:async )?(.+):(\d+):\d+\)?$/gm)].flatMap(
    ([, place = '', line = '']) => {
      const file = place.startsWith('file:') ? fileURLToPath(place) : place;
      const isOurs = file.startsWith(`${home}dist`) || /node_modules.(typebox|preact)/.test(file);
      return isAbsolute(file) && !isOurs ? [`${shortPath(file)}:${line}`] : [];
    },
  );
}

/** Puts what was being done in front of why it failed. */
export async function blaming<T>(part: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Flaw(`${part}: ${error instanceof Flaw ? error.message : causeOf(error)}`);
  }
}

/** Something wrong with a kind, already put into words. */
export class Flaw extends Error {}

function thrownAt(error: Error): string | undefined {
  return isBuildFailure(error) ? undefined : framesOf(error)[0];
}

function isBuildFailure(error: Error): error is BuildFailure {
  return 'errors' in error && 'warnings' in error;
}

function oneLine(text: string): string {
  return text.trim().replace(/\s*\n\s*/g, ' ');
}
