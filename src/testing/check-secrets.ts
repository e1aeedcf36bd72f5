import { isDeepStrictEqual } from 'node:util';
import { maySee, type Viewer } from '../engine/history.ts';
import { itemAt, range } from '../engine/lists.ts';
import type { Random } from '../engine/random.ts';
import type { Tagged } from '../engine/rules.ts';
import { nameOf } from './check-ending.ts';
import { viewersOf } from './check-position.ts';
import { difference, insist, show } from './checks.ts';
import { anyAction, likelyAction, open, type Script, type Subject } from './random-game.ts';
import type { Table } from './table.ts';

/** For how many actions two games are compared after they part. */
const MOST_COMPARED = 30;
/** How many actions each seat tries in both games at each position. */
const PROBES = 4;

/** A game that is played from a script, with what each viewer has been allowed to know of it. */
class Twin {
  readonly table: Table;
  readonly known = new Map<Viewer, unknown[]>();
  private state: unknown;
  private folded = 0;

  constructor(
    private readonly subject: Subject,
    script: Script,
  ) {
    this.table = open(subject.kind, script, 0);
    this.state = subject.kind.rules.initial(script.options, script.seats);
  }

  /** Notes what may be known after each new event. */
  catchUp(): void {
    const { kind, checks } = this.subject;
    for (const event of this.table.log.slice(this.folded)) {
      this.state = kind.rules.evolve(this.state, event);
      const truth = kind.rules.present(this.state);
      for (const viewer of viewersOf(this.table)) {
        const known = this.known.get(viewer) ?? [];
        const now = checks.mayKnow?.(truth, viewer, event);
        // Even the number of secret events may be a secret.
        if (known.length === 0 || !isDeepStrictEqual(known.at(-1), now)) known.push(now);
        this.known.set(viewer, known);
      }
    }
    this.folded = this.table.log.length;
  }
}

/**
 * Plays the script twice, with one draw or one action changed, and fails if a viewer can tell the
 * games apart while `mayKnow` cannot. Gives the viewers from whom a difference was really kept.
 */
export function checkSecrets(subject: Subject, script: Script, random: Random): Set<Viewer> {
  const changesLuck = script.draws.length > 0 && random(2) === 0;
  const draws = [...script.draws];
  // An early change leaves more of the game in which to leak.
  const early = (length: number): number => random(random(length) + 1);
  if (changesLuck) draws[early(draws.length)] = random(2 ** 20);
  const changedMove = changesLuck || script.moves.length === 0 ? -1 : early(script.moves.length);

  const one = new Twin(subject, { ...script, draws: [...script.draws] });
  const other = new Twin(subject, { ...script, draws });
  const kept = new Set<Viewer>();
  let strangers = viewersOf(one.table);
  let compared = 0;

  for (const [index, { seat, action }] of script.moves.entries()) {
    if (other.table.result) break;
    if (!isDeepStrictEqual(one.table.log, other.table.log)) {
      one.catchUp();
      other.catchUp();
      strangers = strangers.filter((who) =>
        isDeepStrictEqual(one.known.get(who), other.known.get(who)),
      );
      for (const viewer of strangers) {
        compare(subject, [one.table, other.table], viewer, random);
        kept.add(viewer);
      }
      if (strangers.length === 0 || ++compared === MOST_COMPARED) break;
    }
    const instead =
      index === changedMove ? another(subject, other.table, script, index, random) : action;
    if (instead !== action) strangers = strangers.filter((who) => who !== seat);
    if (other.table.refusal(seat, instead)) {
      if (strangers.includes(seat)) probe([one.table, other.table], seat, action);
      break;
    }
    one.table.act(seat, action);
    other.table.act(seat, instead);
  }
  return kept;
}

/** A different action of the same type, if the seat has one. */
function another(
  subject: Subject,
  table: Table,
  { moves }: Script,
  index: number,
  random: Random,
): Tagged {
  const { seat, action } = itemAt(moves, index);
  const isAnother = (each: Tagged): boolean =>
    each.type === action.type && !isDeepStrictEqual(each, action) && !table.refusal(seat, each);
  const tries = range(1, 20).map(() => likelyAction(subject, table, seat, random));
  return tries.find(isAnother) ?? action;
}

function compare(subject: Subject, tables: [Table, Table], viewer: Viewer, random: Random): void {
  const sights: Record<string, (table: Table) => unknown> = {
    events: (table) => table.events(viewer),
    view: (table) => table.view(viewer),
    awaiting: (table) => table.awaiting,
    turns: ({ names, kind, state }) => names.map((_, seat) => kind.rules.turns(state, seat)),
    legalActions: (table) => table.legalActions(viewer),
  };
  for (const [name, sight] of Object.entries(sights)) {
    checkSame(viewer, difference(sight(tables[0]), sight(tables[1]), name));
  }
  if (viewer === null) return;
  for (let tried = 0; tried < PROBES; tried++) {
    probe(tables, viewer, anyAction(subject.kind, random));
    probe(tables, viewer, likelyAction(subject, itemAt(tables, tried % 2), viewer, random));
  }
}

function probe(tables: [Table, Table], seat: number, action: Tagged): void {
  const [one, other] = tables.map((table) => table.refusal(seat, action));
  const found = difference(one, other, 'refusal');
  checkSame(seat, found && `for the action ${show(action)}, ${found}`);
}

function checkSame(viewer: Viewer, found: string | null): void {
  insist(
    !found,
    () =>
      `A secret leaks to ${nameOf(viewer)}. Two games are alike in all that mayKnow allows, but ${found ?? ''}. If that is no secret, add it to mayKnow`,
  );
}

/** Whether any event of the game was kept from the viewer. */
export function hidesFrom({ kind, log }: Table, viewer: Viewer): boolean {
  return log.some((event) => !maySee(kind.rules, viewer, event));
}
