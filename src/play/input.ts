import { Type } from 'typebox';
import type { Tagged } from '../engine/rules.ts';
import { type KindName, kindNamed } from '../games/kinds.ts';
import { Resign } from '../shapes/game.ts';
import { makeParser, type Parser } from '../shapes/parse.ts';

interface Parsers {
  action: Parser<Tagged>;
  /** Takes `{options}`, so that an error names `options.size`. */
  options: Parser<{ options: object }>;
}

const parsers = new Map<KindName, Parsers>();

export function parseAction(kind: KindName, input: unknown): Tagged {
  return parsersOf(kind).action(input);
}

export function parseOptions(kind: KindName, options: unknown = {}): object {
  return parsersOf(kind).options({ options }).options;
}

function parsersOf(kind: KindName): Parsers {
  let made = parsers.get(kind);
  if (!made) parsers.set(kind, (made = makeParsers(kind)));
  return made;
}

function makeParsers(kind: KindName): Parsers {
  const { title, schemas } = kindNamed(kind);
  const action = Type.Unsafe<Tagged>(Type.Union([...schemas.actions, Resign]));
  return {
    action: makeParser(action, `A ${title} action`),
    options: makeParser(Type.Object({ options: schemas.options }), 'options'),
  };
}
