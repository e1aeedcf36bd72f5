import { PersistentClient } from '../../../client/persistent.ts';
import { Transcript } from '../../../client/transcript.ts';
import type { Transport } from '../../../client/transport.ts';
import type { Random } from '../../../engine/random.ts';
import type { Pov } from '../../../protocol/game.ts';
import { BOARD_SIZE, CLICK_HATS } from '../language/game-blocks.ts';
import { allBlocks, Mistake, type Program, type Script } from '../language/program.ts';
import { namesIn } from '../language/spec.ts';
import { specs } from '../language/vocabulary.ts';
import type { Controls } from './controls.ts';
import { gameOperations, Overtaken } from './game-operations.ts';
import { isOfKind } from './kind-of.ts';
import { Machine } from './machine.ts';
import type { Monitor } from './monitor.ts';
import type { Click, RunEvent } from './protocol.ts';
import { isOver, type Letter, Table } from './table.ts';

const MOST_WAITING_CLICKS = 10;
/** It may quote a name of any length, and Blockly takes minutes to wrap a long text. */
const LONGEST_MESSAGE = 300;
/** A program never resigns, so its author can still save the game. */
const CLOCK_RUNS = 'Your clock is still running. Mend the program and press Run.';

/** What the games of one run share. */
export interface Setting {
  program: Program;
  transport: Transport;
  monitor: Monitor;
  /** `null` when nobody is at the controls or the board. */
  controls: Controls | null;
  random: Random;
  stopped: AbortSignal;
  tell: (event: RunEvent) => void;
  /** Told when the server is lost, and when it is back. */
  report: (message: string) => void;
}

/** A program at one table, with variables of its own. It hands each message to the hats in turn. */
export class Player {
  readonly table: Table;
  private readonly ended = new AbortController();
  private readonly machine: Machine;
  private readonly transcript: Transcript;
  private shownId: string | null = null;
  private readonly inPlay = new Set<string>();
  private readonly refusals = new Set<string>();
  private lastRefusal = '';
  private clicks: Promise<void> = Promise.resolve();
  private waitingClicks = 0;
  private wake = (): void => undefined;

  constructor(
    private readonly setting: Setting,
    game: Pov,
    private readonly onLook: (game: Pov) => void = () => undefined,
  ) {
    const { program, transport, monitor, controls, random, stopped } = setting;
    const { signal } = this.ended;
    stopped.addEventListener('abort', () => this.end(), { signal });
    const client = new PersistentClient(transport, signal, setting.report);
    this.table = new Table(client, game, (seen) => this.saw(seen));
    this.transcript = new Transcript(transport, game.id);
    this.machine = new Machine(program, {
      monitor,
      random,
      stopped: signal,
      pause: (ms) => client.pause(ms),
      hold: (passes) => controls?.hold(this.table.game.clock ? Infinity : passes),
      say: (line) => {
        monitor.say(line);
        this.transcript.log(line);
      },
      gameOperations: gameOperations(this.table, (blockId, refusal) => {
        monitor.refuse(blockId, refusal?.detail ?? null);
        this.lastRefusal = refusal?.detail ?? '';
        if (!refusal) return;
        this.refusals.add(refusal.code);
        this.transcript.log(`Refused: ${refusal.detail}`);
      }),
    });
  }

  /** Resolves when the game is over, the program has failed, or the run is stopped. */
  play(): Promise<unknown> {
    this.guard(this.deliverAll().then(() => this.end()));
    return new Promise((resolve) => this.ended.signal.addEventListener('abort', resolve));
  }

  /** Stops the program with an error if the work fails. */
  guard(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.fail(error));
  }

  click(cell: Click): void {
    if (this.waitingClicks >= MOST_WAITING_CLICKS) return;
    const hat = this.hats(...CLICK_HATS)[0]?.head.type ?? '';
    const values = new Map<string, number>(Object.entries(cell));
    const fields = namesIn(specs.get(hat)?.label ?? '').map((name) => values.get(name) ?? null);
    this.waitingClicks += 1;
    this.clicks = this.clicks.then(async () => {
      await this.deliver({ hat, fields });
      this.waitingClicks -= 1;
    });
    this.guard(this.clicks);
  }

  private async deliverAll(): Promise<void> {
    const { table, machine, setting } = this;
    await table.look();
    while (table.game.status === 'open') await this.news();
    if (isOfKind(table.game, 'battleship')) machine.globals.set(BOARD_SIZE, table.game.view.size);
    for (const script of this.hats('when_run')) {
      const { finished, settled } = machine.start(script, []);
      this.guard(Promise.all([finished, settled]));
    }
    await machine.quiet();
    const restarts = allBlocks(setting.program).some(({ type }) => type.includes('_restart'));
    for (;;) {
      const letter = table.nextLetter();
      if (letter) await this.deliver(letter);
      else if (isOver(table.game) && !(restarts && !table.game.binding)) return machine.quiet();
      else await this.news();
    }
  }

  private async deliver({ hat, fields, turn }: Letter): Promise<void> {
    const scripts = this.hats(hat);
    const excuse = (error: unknown): void => {
      if (!(error instanceof Overtaken && turn)) throw error;
      turn.isAnswered = true;
    };
    this.lastRefusal = '';
    // What stood in the way of the start, such as the other's unplaced ships, has passed.
    if (hat === 'when_start') this.setting.monitor.withdrawRefusals();
    for (const script of scripts) {
      const { finished, settled } = this.machine.start(script, fields, turn);
      this.guard(finished.catch(excuse));
      await settled.catch(excuse);
    }
    if (turn && !turn.isAnswered) this.checkIdle(scripts.at(-1), hat);
  }

  /** A click or another script may yet make the move. */
  private checkIdle(script: Script | undefined, hat: string): void {
    const { controls, monitor } = this.setting;
    if (this.machine.threads.size > 0 || (controls && this.hats(...CLICK_HATS).length > 0)) return;
    if (script) {
      const why = this.lastRefusal ? `Its last try was refused: ${this.lastRefusal}` : '';
      const message = `It is your turn, but this script ended without making a move. ${why}`;
      throw new Mistake(message.trim(), script.head.id);
    }
    const message = `It is your turn, but there is no "${specs.get(hat)?.label ?? ''}" block.`;
    if (!controls) throw new Mistake(message);
    monitor.refuse(null, message);
  }

  private hats(...types: string[]): Script[] {
    return this.setting.program.hats.filter(({ head }) => types.includes(head.type));
  }

  private news(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }

  private saw(game: Pov): void {
    const { tell } = this.setting;
    if (this.ended.signal.aborted) return;
    if (game.id !== this.shownId) {
      this.shownId = game.id;
      this.refusals.clear();
      tell({ type: 'game', gameId: game.id });
    }
    if (!isOver(game)) this.inPlay.add(game.id);
    else if (this.inPlay.delete(game.id)) {
      const isLate = game.result?.reason === 'timeout' && game.result.winner !== game.seat;
      if (game.binding && isLate) this.transcript.attach('timeout', 'The clock ran out.');
      tell({ type: 'game-over', game: { ...game, refusals: [...this.refusals] } });
    }
    this.onLook(game);
    this.wake();
  }

  private fail(error: unknown): void {
    if (this.ended.signal.aborted) return;
    const { game } = this.table;
    const event = errorEvent(error, game.id);
    if (game.binding) this.transcript.attach('crash', event.message);
    this.setting.monitor.flush();
    const isTicking = game.binding && error instanceof Mistake && !isOver(game);
    this.setting.tell(isTicking ? { ...event, message: `${event.message} ${CLOCK_RUNS}` } : event);
    this.end();
  }

  private end(): void {
    this.ended.abort();
  }
}

export function errorEvent(error: unknown, gameId: string | null): RunEvent & { type: 'error' } {
  const blockId = error instanceof Mistake ? error.blockId : null;
  const message = error instanceof Error ? error.message : String(error);
  return { type: 'error', gameId, blockId, message: message.slice(0, LONGEST_MESSAGE) };
}
