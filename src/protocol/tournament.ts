import { type Static, Type } from 'typebox';
import { AnyObject, label, nullable, strict, Timestamp, TwoPlayerKind } from './common.ts';
import { GameFilter, TimeControl } from './game.ts';

export const MOST_ENTRANTS = 256;

const Format = Type.Enum(['round-robin', 'swiss']);
export type Format = Static<typeof Format>;

const Status = Type.Enum(['open', 'playing', 'ended', 'cancelled']);
export type TournamentStatus = Static<typeof Status>;

export const NewTournament = Type.Object(
  {
    name: label(100),
    kind: TwoPlayerKind,
    options: Type.Optional(AnyObject),
    clock: TimeControl,
    format: Format,
    gamesPerPair: Type.Optional(
      Type.Integer({ minimum: 2, maximum: 100, description: 'Round robin: even, 2 by default' }),
    ),
    rounds: Type.Optional(
      Type.Integer({
        minimum: 1,
        maximum: 30,
        description: 'Swiss: by default, enough to find a winner',
      }),
    ),
  },
  strict,
);
export type NewTournament = Static<typeof NewTournament>;

export const NewEntrants = Type.Object(
  {
    usernames: Type.Optional(
      Type.Array(Type.String(), {
        minItems: 1,
        maxItems: MOST_ENTRANTS,
        description: `a list of 1 to ${MOST_ENTRANTS} usernames`,
      }),
    ),
  },
  strict,
);

const TournamentSummary = Type.Object({
  id: Type.String(),
  name: Type.String(),
  kind: TwoPlayerKind,
  options: AnyObject,
  clock: Type.Required(TimeControl),
  format: Format,
  gamesPerPair: nullable(Type.Integer()),
  rounds: nullable(Type.Integer()),
  round: Type.Integer({ description: 'The last Swiss round to have been paired, or 0' }),
  organiser: Type.Object({ username: nullable(Type.String()), bot: Type.Boolean() }),
  status: Status,
  createdAt: Timestamp,
});
export type TournamentSummary = Static<typeof TournamentSummary>;

export const TournamentFilter = Type.Pick(GameFilter, ['limit', 'before']);
export type TournamentFilter = Static<typeof TournamentFilter>;

export const TournamentPage = Type.Object({
  tournaments: Type.Array(TournamentSummary),
  next: nullable(Type.String()),
});
export type TournamentPage = Static<typeof TournamentPage>;

export const Entrant = Type.Object({
  username: nullable(Type.String({ description: '`null` once the account is deleted' })),
  bot: Type.Boolean(),
});
export type Entrant = Static<typeof Entrant>;

const TieBreak = Type.Enum(['buchholz', 'sonnebornBerger', 'won', 'wins']);
export type TieBreak = Static<typeof TieBreak>;

const Standing = Type.Object({
  rank: Type.Integer({ description: 'Shared by entrants who are level on every tie-break' }),
  ...Entrant.properties,
  status: Type.Enum(['entered', 'absent', 'withdrawn']),
  points: Type.Number(),
  won: Type.Integer(),
  drawn: Type.Integer(),
  lost: Type.Integer(),
  byes: Type.Integer(),
  wins: Type.Integer({ description: '`won`, and the byes that brought a point' }),
  buchholz: Type.Number(),
  sonnebornBerger: Type.Number(),
});
export type Standing = Static<typeof Standing>;

const Ending = Type.Enum(['play', 'resignation', 'timeout', 'aborted', 'forfeit', 'bye']);
export type Ending = Static<typeof Ending>;

const Pairing = Type.Object({
  number: Type.Integer(),
  round: nullable(Type.Integer()),
  gameId: nullable(Type.String({ description: '`null` for a bye, or a forfeit with no game' })),
  seats: Type.Array(Entrant, { description: 'A bye has only one' }),
  result: nullable(Type.Object({ points: Type.Array(Type.Number()), reason: Ending })),
});
export type Pairing = Static<typeof Pairing>;

export const PairingFilter = Type.Object({
  after: Type.Optional(
    Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1, description: 'The last `number` seen' }),
  ),
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000, default: 1000 })),
});
export type PairingFilter = Static<typeof PairingFilter>;

export const PairingPage = Type.Object({
  pairings: Type.Array(Pairing),
  next: nullable(Type.Integer()),
});
export type PairingPage = Static<typeof PairingPage>;

export const Tournament = Type.Object({
  ...TournamentSummary.properties,
  revision: Type.Integer({ description: 'Grows with every change' }),
  progress: Type.Object({ done: Type.Integer(), total: Type.Integer() }),
  tieBreaks: Type.Array(TieBreak, { description: 'In the order that they apply' }),
  standings: Type.Array(Standing),
  playing: Type.Array(Pairing),
  bye: nullable(Entrant),
});
export type Tournament = Static<typeof Tournament>;

const Offset = Type.Optional(Type.Integer({ minimum: 0, maximum: MOST_ENTRANTS - 1 }));

/** The top left corner of a part of the crosstable, as places in the standings from 0. */
export const Corner = Type.Object({ top: Offset, left: Offset });
export type Corner = Static<typeof Corner>;

const Mark = Type.Object({
  gameId: nullable(Type.String()),
  opponent: nullable(Type.Integer({ description: 'A place in the standings, from 0' })),
  points: nullable(Type.Number()),
  reason: nullable(Ending),
});
export type Mark = Static<typeof Mark>;

export const Crosstable = Type.Object({
  top: Type.Integer(),
  left: Type.Integer(),
  size: Type.Integer({ description: 'The most rows, and the most columns, in one answer' }),
  entrants: Type.Array(Entrant, { description: 'All of them, in the order of the standings' }),
  cells: Type.Array(Type.Array(Type.Array(Mark)), {
    description: 'By row and column. A column is an opponent, or in a Swiss tournament a round',
  }),
});
export type Crosstable = Static<typeof Crosstable>;

/** Where a tournament wants the caller now. */
export const Summons = Type.Object({
  about: Type.Enum(['ready', 'playing', 'absent', 'begun'], {
    description:
      'A game is ready for them, or is one that they have come to; they are marked absent; or they have yet to show themselves',
  }),
  tournamentId: Type.String(),
  organiser: Type.String(),
  gameId: nullable(Type.String()),
});
export type Summons = Static<typeof Summons>;

export const SummonsAnswer = Type.Object({ summons: nullable(Summons) });
export type SummonsAnswer = Static<typeof SummonsAnswer>;
