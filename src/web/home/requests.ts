import type { Game, NewGame, Terms } from '../../protocol/game.ts';
import { malformed, refused } from '../../protocol/problem.ts';
import { clockIn } from '../fields/clock.tsx';
import type { Fields } from '../fields/fields.ts';
import { optionsIn } from '../fields/kind-options.tsx';
import { opponentsIn } from '../fields/seats.tsx';
import { findKind, hasOpponents, type KindInfo } from '../kind-info.ts';
import { isChallenge } from '../lists/standing.ts';

/** What a form that makes a game holds to begin with, and why the server refused it, if it did. */
export interface Draft {
  form: 'new-game' | 'computer' | 'alone';
  values: Fields;
  error?: string;
}

export function kindIn(fields: Fields, kinds: KindInfo[]): KindInfo {
  const kind = findKind(kinds, fields.kind);
  if (!kind) throw malformed(`kind must be one of: ${kinds.map(({ id }) => id).join(', ')}`);
  return kind;
}

export function termsIn(fields: Fields): Terms {
  return { clock: clockIn(fields), rated: fields.rated !== undefined };
}

/** What a form asks for, read alike by the page's script and, without one, by the server. */
export function newGameIn(fields: Fields, kinds: KindInfo[]): NewGame {
  const kind = kindIn(fields, kinds.filter(hasOpponents));
  const opponents = opponentsIn(fields, kind);
  const lot = Math.floor(Math.random() * (opponents.length + 1));
  const { clock, rated } = termsIn(fields);
  return {
    kind: kind.id,
    opponents,
    seat: fields.first === 'random' ? lot : fields.first === 'opponent' ? opponents.length : 0,
    options: optionsIn(fields, kind),
    public: fields.public !== undefined,
    clock,
    // The box is hidden, but stays ticked, when more players are chosen.
    rated: rated && opponents.length === 1,
  };
}

export function gameForOneIn(fields: Fields, kinds: KindInfo[]): NewGame {
  const kind = kindIn(fields, kinds);
  return { kind: kind.id, opponents: [], options: optionsIn(fields, kind) };
}

/** To decline is to resign, which on a page left open while the game went ahead would lose it. */
export function checkCanDecline(current: Game, username: string): void {
  if (isChallenge(current, username)) return;
  throw refused('too-late', 'It is too late to decline that game');
}
