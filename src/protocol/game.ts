import { type Static, Type } from 'typebox';
import type { Seen } from '../engine/history.ts';
import type { Tagged } from '../engine/rules.ts';
import { AnyKind, AnyObject, nullable, PER_KIND, SeatNumber, strict, Timestamp } from './common.ts';

const FOURTEEN_DAYS = 14 * 24 * 60 * 60;

export const TimeControl = Type.Object(
  {
    seconds: Type.Integer({ minimum: 5, maximum: FOURTEEN_DAYS }),
    increment: Type.Optional(Type.Integer({ minimum: 0, maximum: FOURTEEN_DAYS })),
  },
  strict,
);
export type TimeControl = Static<typeof TimeControl>;

/** What two people must agree on to be paired. */
export const Terms = Type.Object(
  { clock: Type.Optional(nullable(TimeControl)), rated: Type.Optional(Type.Boolean()) },
  strict,
);
export type Terms = Static<typeof Terms>;

export const NewGame = Type.Object(
  {
    kind: AnyKind,
    opponent: Type.Optional(nullable(Type.String())),
    opponents: Type.Optional(
      Type.Array(nullable(Type.String()), {
        description: 'a list of usernames for the other seats, in order, with null for a free seat',
      }),
    ),
    seat: Type.Optional(SeatNumber),
    options: Type.Optional(AnyObject),
    ...Terms.properties,
    public: Type.Optional(Type.Boolean()),
  },
  strict,
);
export type NewGame = Static<typeof NewGame>;

export const Seating = Type.Object(
  {
    username: Type.Optional(
      Type.String({ description: 'A level of the computer, to which the creator gives the seat' }),
    ),
  },
  strict,
);

export const Status = Type.Enum(['open', 'playing', 'ended']);
export type Status = Static<typeof Status>;

export const ComputerType = Type.Enum(['own', 'search', 'random'], {
  description: "How the computer plays it: by the kind's own module, by tree search or at random",
});
export type ComputerType = Static<typeof ComputerType>;

export const Game = Type.Object({
  id: Type.String(),
  kind: AnyKind,
  available: Type.Boolean({ description: 'False while the server does not host its kind' }),
  computer: nullable(ComputerType),
  options: AnyObject,
  rated: Type.Boolean(),
  public: Type.Boolean(),
  creator: nullable(Type.String()),
  seats: Type.Array(
    nullable(Type.Object({ username: nullable(Type.String()), bot: Type.Boolean() })),
  ),
  status: Status,
  awaiting: Type.Array(SeatNumber),
  absent: Type.Array(SeatNumber, {
    description: 'In a tournament game: the seats whose players have not come, or were removed',
  }),
  result: nullable(
    Type.Object({
      winner: nullable(SeatNumber),
      reason: Type.Enum(['play', 'resignation', 'timeout', 'aborted']),
    }),
  ),
  outcomes: Type.Array(nullable(Type.Enum(['won', 'lost', 'drawn'])), {
    description:
      'For each seat. While the game goes on, only a seat that has left or is out has one',
  }),
  clock: nullable(
    Type.Object({
      seconds: Type.Integer(),
      increment: Type.Integer(),
      remaining: Type.Array(Type.Integer(), { description: "Each seat's bank, in ms" }),
      allowance: Type.Array(nullable(Type.Integer()), {
        description: 'The ms that each seat has for its first turn, spent in place of its bank',
      }),
      running: Type.Array(SeatNumber, { description: 'The seats whose time is being spent' }),
      startsWithin: nullable(
        Type.Integer({ description: 'The ms that the `absent` have left to come' }),
      ),
    }),
  ),
  turns: Type.Integer(),
  mostTurns: nullable(
    Type.Integer({ description: 'The most turns that one seat can take, if the kind says' }),
  ),
  rematchOffers: Type.Array(SeatNumber),
  nextGameId: nullable(Type.String()),
  tournamentId: nullable(Type.String()),
  attemptId: nullable(
    Type.String({ description: 'The attempt at an assignment that it is part of' }),
  ),
  binding: Type.Boolean({
    description: 'True in a tournament or an attempt: to leave it unplayed is a loss, not an abort',
  }),
  createdAt: Timestamp,
});
export type Game = Static<typeof Game>;

/** A game from the caller's point of view. A watcher's `seat` is `null`. */
export const Pov = Type.Object({
  ...Game.properties,
  seat: nullable(SeatNumber),
  view: AnyObject,
  legalActions: Type.Optional(
    Type.Array(Type.Unsafe<Tagged>(Type.Object({ type: Type.String() })), {
      description: 'All that the caller may do, if the kind says. Empty unless they are awaited',
    }),
  ),
  cursor: Type.Integer(),
});
export type Pov = Static<typeof Pov>;

export const GameFilter = Type.Object({
  user: Type.Optional(Type.String()),
  kind: Type.Optional(AnyKind),
  status: Type.Optional(Status),
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 200, default: 50 })),
  before: Type.Optional(
    Type.String({ pattern: '^\\d{1,15}$', description: 'the `next` of the page before' }),
  ),
});
export type GameFilter = Static<typeof GameFilter>;

export const GamePage = Type.Object({ games: Type.Array(Game), next: nullable(Type.String()) });
export type GamePage = Static<typeof GamePage>;

export const Resign = Type.Object({ type: Type.Literal('resign') }, strict);

export const Action = Type.Unsafe<Tagged>(
  Type.Object({ type: Type.String() }, { [PER_KIND]: 'action' }),
);

export const IdempotencyKey = Type.String({
  pattern: '^[ -~]{1,255}$',
  description: '1 to 255 printable ASCII characters',
});

/** The headers of a request that is safe to send again. */
export const Keyed = Type.Object({ 'idempotency-key': Type.Optional(IdempotencyKey) });

export const Turns = Type.Integer({
  minimum: 0,
  description:
    "The game's `turns` when the action was chosen. It is refused once that turn is over",
});

/** The query of a request that says which turn it answers. */
export const Answering = Type.Object({ turns: Type.Optional(Turns) });

const Event = Type.Unsafe<Seen>(
  Type.Object({ seq: Type.Integer(), at: Timestamp, type: Type.String() }),
);

export const Cursor = Type.Integer({ minimum: 0, description: 'The last `seq` seen' });
export const Tail = Type.Object({ events: Type.Array(Event), cursor: Cursor });
export type Tail = Static<typeof Tail>;

/** What an action caused and, if its sender asked to wait, what they are to do next. */
export const Acted = Type.Object({
  ...Tail.properties,
  game: Type.Optional(nullable(Pov)),
  games: Type.Optional(Type.Array(Pov)),
});
export type Acted = Static<typeof Acted>;

const Scoring = Type.Enum(
  ['scored', 'personal', 'resignation', 'timeout', 'no-account', 'assisted', 'options', 'voided'],
  {
    description:
      'Once someone has won: `scored`, `personal` (not for the community table), or why there is no score',
  },
);
export type Scoring = Static<typeof Scoring>;

/** The events that a follower lacks and, if it asks for `summary`, what surrounds the board. */
export const Update = Type.Object({
  ...Tail.properties,
  summary: Type.Optional(
    Type.Object({
      game: Game,
      seat: nullable(SeatNumber),
      present: Type.Array(SeatNumber, { description: 'The seats whose players are following' }),
      scoring: Type.Optional(Scoring),
    }),
  ),
});
export type Update = Static<typeof Update>;
export type Summary = NonNullable<Update['summary']>;
