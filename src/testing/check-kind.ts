import type { Viewer } from '../engine/history.ts';
import { range } from '../engine/lists.ts';
import { pick, type Random, seededRandom } from '../engine/random.ts';
import type { Tagged } from '../engine/rules.ts';
import { checkEnding, checkLength, nameOf } from './check-ending.ts';
import { checkPosition, viewersOf } from './check-position.ts';
import { checkSecrets, hidesFrom } from './check-secrets.ts';
import { type Checks, difference, Failure, insist, show } from './checks.ts';
import { open, playOut, randomSetting, type Script, type Subject } from './random-game.ts';
import { withStrictRules } from './strict-rules.ts';
import type { Playable, Table } from './table.ts';

const TWINS_A_GAME = 8;
/** How many more games are played in search of a secret to test, before giving up. */
const EXTRA_GAMES = 50;

export interface CheckSettings {
  games?: number;
  /** That of the first game. Each game has the next. */
  seed?: number;
}

export interface Report {
  games: number;
  actions: number;
  /** How many pairs of games differed only in a secret, and looked the same. */
  secrets: number;
}

/** A failure in one game, which its seed repeats. */
export class GameFailure extends Failure {
  constructor(
    message: string,
    readonly seed: number,
    cause: unknown,
  ) {
    super(message, { cause });
  }
}

/** Plays random games of the kind, and throws an error that says what broke if any does. */
export function checkKind<
  Options extends object,
  State,
  View extends object,
  Action extends Tagged,
  Event extends Tagged,
>(
  kind: Playable<Options, State, View, Action, Event>,
  checks: NoInfer<Checks<View, Action, Event>> = {},
  settings: CheckSettings = {},
): Report {
  return runChecks({ kind, checks }, settings);
}

/** `look` is shown every tenth position, and the last, to check more there. */
export function runChecks(
  subject: Subject,
  { games = 50, seed = 1 }: CheckSettings,
  look: (table: Table) => void = () => undefined,
): Report {
  const { kind, checks } = subject;
  insist(
    !kind.rules.audience || !!checks.mayKnow,
    () =>
      'The rules have an audience, so the kind has secrets, but nothing tests them. Give mayKnow in checks.ts',
  );
  const report = { games: 0, actions: 0, secrets: 0 };
  // Of seats and watchers: who had events kept from them, and whose secrets a pair of games tested.
  const hidden = new Set<string>(checks.mayKnow ? [roleOf(null)] : []);
  const tested = new Set<string>();
  const untested = (): string | undefined => [...hidden].find((role) => !tested.has(role));

  for (; report.games < games + (untested() ? EXTRA_GAMES : 0); report.games++) {
    const { table, script, twins } = checkGame(subject, seed + report.games, look);
    report.actions += script.moves.length;
    report.secrets += twins.filter(({ size }) => size > 0).length;
    for (const viewer of viewersOf(table)) if (hidesFrom(table, viewer)) hidden.add(roleOf(viewer));
    for (const viewer of twins.flatMap((kept) => [...kept])) tested.add(roleOf(viewer));
  }
  insist(
    !untested(),
    () =>
      `No secret was tested: mayKnow lets ${untested() ?? ''} tell any two games apart. It must leave the secrets out`,
  );
  return report;
}

function roleOf(viewer: Viewer): string {
  return viewer === null ? nameOf(viewer) : 'every seat';
}

function checkGame(
  { kind: given, checks }: Subject,
  seed: number,
  look: (table: Table) => void,
): { table: Table; script: Script; twins: Set<Viewer>[] } {
  const random = seededRandom(seed);
  const script = randomSetting(given, random);
  const subject = { kind: withStrictRules(given, script.seats), checks };
  let stage = (): string => {
    const last = script.moves.at(-1);
    if (!last) return 'at the opening';
    return `at action ${script.moves.length}, seat ${last.seat}'s ${show(last.action)}`;
  };
  try {
    const table = open(subject.kind, script, random(2 ** 30));
    playOut(subject, table, script.moves, random, () => {
      checkPosition(table, random);
      if (table.result || script.moves.length % 10 === 0) look(table);
    });
    stage = () => 'after its end';
    checkEnding(table);
    checkLength(table);
    const again = difference(table.log, replay(subject, script, Infinity).log, 'events');
    insist(!again, () => `The rules must take all their luck from \`random\`: ${again ?? ''}`);

    const taken = random(Math.max(script.moves.length, 1));
    stage = () => `with seats leaving after action ${taken}`;
    look(checkLeaving(subject, replay(subject, script, taken), random));

    stage = () => 'with the default options and exampleActions';
    const example = open(subject.kind, { ...script, options: {}, draws: [] }, seed);
    for (const action of given.exampleActions ?? []) {
      const refusal = example.refusal(0, action);
      insist(!refusal, () => `The example ${show(action)} is refused: ${refusal?.message ?? ''}`);
      example.act(0, action);
    }

    stage = () => 'played again with one thing changed';
    const pairs = checks.mayKnow ? range(1, TWINS_A_GAME) : [];
    return { table, script, twins: pairs.map(() => checkSecrets(subject, script, random)) };
  } catch (error) {
    const what = error instanceof Failure ? error.message : `It threw ${String(error)}`;
    const setting = `${script.seats} seat${script.seats > 1 ? 's' : ''}, options ${show(script.options)}`;
    const cause = error instanceof Failure ? error.cause : error;
    throw new GameFailure(
      `${what}\nIn the game of seed ${seed} (${setting}), ${stage()}`,
      seed,
      cause,
    );
  }
}

function replay({ kind }: Subject, script: Script, actions: number): Table {
  const table = open(kind, { ...script, draws: [...script.draws] }, 0);
  for (const { seat, action } of script.moves.slice(0, actions)) {
    insist(!table.refusal(seat, action), () => 'The rules must take all their luck from `random`');
    table.act(seat, action);
  }
  return table;
}

/** One seat or more resigns or runs out of time, and any others play to the end. */
function checkLeaving(subject: Subject, table: Table, random: Random): Table {
  for (let leaving = 1 + random(2); leaving > 0 && !table.result; leaving--) {
    const playing = [...table.names.keys()].filter((seat) => !table.outcomes[seat]);
    if (random(2) === 0) table.resign(pick(playing, random));
    else table.timeOut(pick(table.awaiting, random));
    checkPosition(table, random);
  }
  playOut(subject, table, [], random, () => checkPosition(table, random));
  checkEnding(table);
  return table;
}
