import { type TSchema, Type } from 'typebox';
import { Compile, type Validator } from 'typebox/compile';
import { Value } from 'typebox/value';
import { History, type Viewer } from '../engine/history.ts';
import type { Kind } from '../engine/kind.ts';
import { type Random, seededRandom } from '../engine/random.ts';
import type {
  CommonEvent,
  Outcome,
  Refusal,
  Result,
  Rules,
  Seat,
  Tagged,
} from '../engine/rules.ts';
import {
  firstPosition,
  foldEvents,
  ruleAction,
  ruleForfeit,
  ruleOpening,
  type Ruling,
} from '../engine/ruling.ts';

const NAMES = ['alice', 'bob', 'carol', 'dave', 'erin', 'frank', 'grace', 'heidi'];

const NoOptions = Type.Object({});

/** The part of a kind that a game needs. */
export type Playable<
  Options = object,
  State = unknown,
  View = object,
  Action = Tagged,
  Event = Tagged,
> = Omit<Kind<Options, State, View, Action, Event>, 'art' | 'board' | 'computer'>;

export interface TableSettings<Options = object> {
  /** By default, the fewest that the kind allows. */
  seats?: number;
  options?: Partial<Options>;
  /** By default, the same luck every time. */
  random?: Random;
  /** A game to go on from, with its events folded by this kind's rules. */
  from?: Table;
}

export function defaultsOf({ options }: Pick<Kind, 'options'>): object {
  return Value.Create(options ?? NoOptions);
}

/** One game in memory, under the rulings that a server would make. */
export class Table<
  Options extends object = object,
  State = unknown,
  View extends object = object,
  Action extends Tagged = Tagged,
  Event extends Tagged = Tagged,
> {
  readonly names: string[];
  readonly options: object;
  /** Every event, secrets included. */
  readonly log: Tagged[] = [];
  private readonly game: Playable;
  private readonly random: Random;
  private readonly history: History;
  private latest: Ruling;

  constructor(
    readonly kind: Playable<Options, State, View, Action, Event>,
    {
      seats = kind.seats.min,
      options,
      random = seededRandom(1),
      from,
    }: TableSettings<Options> = {},
  ) {
    const { min, max } = kind.seats;
    if (!Number.isInteger(seats) || seats < min || seats > max) {
      throw new Error(`seats must be a whole number from ${min} to ${max}`);
    }
    this.game = kind;
    this.random = random;
    this.names = NAMES.slice(0, seats);
    this.options = { ...defaultsOf(kind), ...options };
    const flaw = optionsFlaw(kind, this.options);
    if (flaw) throw new Error(flaw);
    const first = firstPosition(kind.rules, this.options, seats);
    this.history = new History(kind.rules, first.state);
    this.latest = this.append(
      from ? from.ruleAgain(kind.rules, first.state) : ruleOpening(kind.rules, first, random),
    );
  }

  /** What the rules see, secrets included. */
  get state(): State {
    return trusted(this.latest.state);
  }

  get awaiting(): readonly Seat[] {
    return this.latest.awaiting;
  }

  /** While the game goes on, only a seat that has left or is out has one. */
  get outcomes(): readonly (Outcome | null)[] {
    return this.latest.outcomes;
  }

  get result(): Result | null {
    return this.latest.result;
  }

  view(viewer: Viewer): View {
    return trusted(this.history.view(viewer));
  }

  events(viewer: Viewer): (Event | CommonEvent)[] {
    return this.history.tail(viewer, 0).events.map(({ seq, at, ...event }) => trusted(event));
  }

  /** Empty unless the seat is awaited and the kind lists them. */
  legalActions(viewer: Viewer): Action[] {
    if (viewer === null || !this.awaiting.includes(viewer)) return [];
    return this.kind.legalActions?.(this.view(viewer), viewer) ?? [];
  }

  /** Takes the action, and throws if it is refused. */
  act(seat: Seat, action: Action): void {
    const ruling = this.rule(seat, action, this.random);
    if ('code' in ruling) {
      const refusal = `${ruling.code}: ${ruling.message}`;
      throw new Error(`Seat ${seat}'s ${JSON.stringify(action)} was refused with ${refusal}`);
    }
    this.latest = this.append(ruling);
  }

  /** Why the action would be refused, or `null`. It changes nothing. */
  refusal(seat: Seat, action: Action): Refusal | null {
    const ruling = this.rule(seat, action, seededRandom(1));
    return 'code' in ruling ? ruling : null;
  }

  resign(seat: Seat): void {
    this.leave(seat, 'resignation');
  }

  timeOut(seat: Seat): void {
    this.leave(seat, 'timeout');
  }

  private ruleAgain(rules: Rules, initial: unknown): Ruling {
    const { log: events, latest, outcomes, random } = this;
    if (latest.result) return { ...latest, events, state: foldEvents(rules, initial, events) };
    return ruleOpening({ ...rules, deal: () => events }, { state: initial, outcomes }, random);
  }

  private leave(seat: Seat, reason: 'resignation' | 'timeout'): void {
    if (this.result || this.outcomes[seat] !== null) throw new Error(`Seat ${seat} is not playing`);
    const forfeit = { losers: [seat], reason, binding: true, random: this.random };
    this.latest = this.append(ruleForfeit(this.game.rules, this.latest, forfeit));
  }

  private rule(seat: Seat, action: Tagged, random: Random): Ruling | Refusal {
    if (!(seat in this.names)) throw new Error(`There is no seat ${seat}`);
    if (!fitsOneOf(this.game.actions, action)) {
      return { code: 'malformed', message: 'It fits none of the schemas in `actions`' };
    }
    if (this.result) return { code: 'game-over', message: 'The game is over' };
    return ruleAction(this.game.rules, this.latest, seat, action, { random, names: this.names });
  }

  private append(ruling: Ruling): Ruling {
    this.log.push(...ruling.events);
    this.history.append(ruling.events, 0);
    return ruling;
  }
}

const validators = new WeakMap<TSchema, Validator>();

export function fits(schema: TSchema, value: unknown): boolean {
  const validator = validators.get(schema) ?? Compile(schema);
  validators.set(schema, validator);
  return validator.Check(value);
}

/** As strictly as the API, which takes no field that a schema does not name. */
export function fitsOneOf(schemas: Kind['actions'], value: object): boolean {
  return schemas.some(
    (schema) =>
      Object.keys(value).every((field) => field in schema.properties) && fits(schema, value),
  );
}

export function optionsFlaw(kind: Playable, options: object): string | null {
  if (fitsOneOf([kind.options ?? NoOptions], options)) {
    return kind.checkOptions?.(options) ?? null;
  }
  return `The options ${JSON.stringify(options)} do not fit their schema`;
}

/** The engine forgets a kind's types, and gives back only what that kind's rules made. */
function trusted<T>(value: unknown): NoInfer<T> & T;
function trusted(value: unknown): unknown {
  return value;
}
