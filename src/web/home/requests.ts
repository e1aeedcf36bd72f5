import type { Game, NewGame, Terms } from '../../protocol/game.ts';
import { malformed, refused } from '../../protocol/problem.ts';
import { clockIn } from '../fields/clock.tsx';
import type { Fields } from '../fields/fields.ts';
import { optionsIn } from '../fields/kind-options.tsx';
import { isTwoPlayer, type KindInfo } from '../kind-info.ts';
import { isChallenge } from '../lists/standing.ts';

/** What a form that makes a game holds to begin with, and why the server refused it, if it did. */
export interface Draft {
  form: 'new-game' | 'computer';
  values: Fields;
  error?: string;
}

export function kindIn(fields: Fields, kinds: KindInfo[]): KindInfo {
  const offered = kinds.filter(isTwoPlayer);
  const kind = offered.find(({ name }) => name === fields.kind);
  if (!kind) throw malformed(`kind must be one of: ${offered.map(({ name }) => name).join(', ')}`);
  return kind;
}

export function termsIn(fields: Fields): Terms {
  return { clock: clockIn(fields), rated: fields.rated !== undefined };
}

/** What a form asks for, read alike by the page's script and, without one, by the server. */
export function newGameIn(fields: Fields, kinds: KindInfo[]): NewGame {
  const kind = kindIn(fields, kinds);
  const { opponent, first } = fields;
  const goSecond = first === 'random' ? Math.random() < 0.5 : first === 'opponent';
  return {
    kind: kind.name,
    opponent,
    seat: goSecond ? 1 : 0,
    options: optionsIn(fields, kind),
    public: fields.public !== undefined,
    ...termsIn(fields),
  };
}

/** To decline is to resign, which on a page left open while the game went ahead would lose it. */
export function checkCanDecline(current: Game, username: string): void {
  if (isChallenge(current, username)) return;
  throw refused('too-late', 'It is too late to decline that game');
}
