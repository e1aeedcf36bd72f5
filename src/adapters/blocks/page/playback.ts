import type { Pov } from '../../../protocol/game.ts';
import { lessonFor } from '../lessons/index.ts';
import { CLICK_HATS, gameBlocksOf } from '../language/game-blocks.ts';
import { listensForClicks } from '../language/program.ts';
import type { Click, Progress, RunEvent } from '../runner/protocol.ts';
import { startRun } from '../runner/start-run.ts';
import type { Canvas } from './canvas.ts';
import { Changing } from '../../../web/changing.ts';
import { recall, remember } from './memory.ts';
import type { EditorProps } from './props.ts';
import { Remarks } from './remarks.ts';
import { CLASSMATE, type Matchup, troubleWith } from './matchup.ts';

/** The pause at each block, for each notch of the slider. */
export const DELAYS_MS = [1000, 500, 250, 100, 40, 10, 0];
const USUAL_SPEED = 4;
const MOST_LINES = 100;

/** Running the program on the canvas, in the game on the board, and what there is to show of it. */
export class Playback extends Changing {
  state: 'stopped' | 'starting' | 'waiting' | 'running' | 'paused' = 'stopped';
  speed: number;
  variables: Progress['variables'] = [];
  said: string[] = [];
  readonly remarks: Remarks;
  isOffline = false;
  /** While it plays tournament and assignment games: how each has ended so far. */
  duty: Pov[] | null = null;
  private run?: ReturnType<typeof startRun>;
  private starting?: AbortController;
  private program: object = {};

  constructor(
    private readonly props: EditorProps,
    private readonly canvas: Canvas,
    private readonly matchup: Matchup,
  ) {
    super();
    this.remarks = new Remarks(canvas);
    this.speed = Number(recall(props, 'speed') ?? USUAL_SPEED);
  }

  /** Whether Run would begin a new game, though the one on the board is unfinished. */
  get canCarryOn(): boolean {
    const { game, isPractice } = this.matchup;
    return this.state === 'stopped' && isPractice && game?.result === null;
  }

  /** Run. Pressed again, it does nothing unless the program has changed, ended or failed. */
  play(): void {
    if (this.starting) return;
    const isSame = JSON.stringify(this.canvas.save()) === JSON.stringify(this.program);
    const isPlaying = this.duty ? !this.remarks.error : this.matchup.game?.result === null;
    if (this.run && isSame && isPlaying) {
      this.run.send({ type: 'run' });
      this.become('running');
    } else if (this.duty) this.begin(null, false);
    else void this.start(false);
  }

  step(): void {
    if (this.starting) return;
    if (!this.run) return void this.start(true);
    this.run.send({ type: this.state === 'paused' ? 'step' : 'pause' });
    this.become('paused');
  }

  carryOn(): void {
    if (this.matchup.game) this.begin(this.matchup.game.id, false);
  }

  stop(): void {
    this.halt();
    this.duty = null;
    this.become('stopped');
  }

  /** Stops, and forgets what went wrong, since the game is about to change. */
  reset(): void {
    this.remarks.clear();
    this.stop();
  }

  /** The switch for tournament and assignment games. */
  setDuty(isOn: boolean): void {
    this.stop();
    if (!isOn) return;
    this.duty = [];
    void this.matchup.clear();
    this.begin(null, false);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    remember(this.props, 'speed', String(speed));
    this.run?.send({ type: 'speed', delayMs: this.delayMs });
    this.changed();
  }

  click(cell: Click): void {
    const blocks = gameBlocksOf(this.props.kind.id);
    const hint = CLICK_HATS.some((hat) => hat in blocks)
      ? ' To click here, add “when I click” from Events.'
      : '';
    if (this.run && listensForClicks(this.program)) this.run.send({ type: 'click', cell });
    else if (listensForClicks(this.canvas.save()))
      this.remarks.complain('Press Run first, then click.');
    else this.remarks.complain(`Your program plays this side.${hint}`);
  }

  private get delayMs(): number {
    return DELAYS_MS[this.speed] ?? 0;
  }

  private async start(paused: boolean): Promise<void> {
    this.halt();
    const starting = (this.starting = new AbortController());
    this.remarks.clear();
    this.become('starting');
    const trouble = await this.findGame(starting.signal).catch(troubleWith);
    if (starting.signal.aborted) return;
    const { game } = this.matchup;
    if (trouble === null && game && !game.result) {
      this.begin(game.id, paused);
      return;
    }
    this.stop();
    this.remarks.complain(trouble ?? 'That game has gone. Press Run for another.');
  }

  /** Puts a game to play on the board, or says why not. */
  private async findGame(stop: AbortSignal): Promise<string | null> {
    const { matchup } = this;
    if (matchup.opponent !== CLASSMATE) return matchup.deal().then(() => null);
    await matchup.opened;
    if (!matchup.hasClassmate) return 'Invite a classmate first, or type their code.';
    if (matchup.game?.result && !stop.aborted) {
      this.become('waiting');
      await matchup.rematch(matchup.game.id, stop);
    }
    return null;
  }

  private begin(gameId: string | null, paused: boolean): void {
    this.halt();
    this.program = this.canvas.save();
    this.variables = [];
    this.said = [];
    this.remarks.clear();
    const { program: workspace, delayMs } = this;
    const job = { workspace, kind: this.props.kind.id, gameId, delayMs, paused };
    this.run = startRun(job, (event) => this.hear(event));
    this.become(paused ? 'paused' : 'running');
  }

  private halt(): void {
    this.starting?.abort();
    this.run?.stop();
    this.run = this.starting = undefined;
    this.isOffline = false;
    this.canvas.light(null);
  }

  private hear(event: RunEvent): void {
    switch (event.type) {
      case 'progress':
        this.variables = event.variables;
        this.said = [...this.said, ...event.said].slice(-MOST_LINES);
        this.canvas.light(event.lit);
        if (this.state === 'paused') this.canvas.reveal(event.lit);
        this.remarks.refuse(event.refusals);
        break;
      case 'error':
        this.remarks.fail(event);
        break;
      case 'game':
        void this.matchup.show(event.gameId);
        break;
      case 'game-over':
        this.duty?.push(event.game);
        for (const challenge of lessonFor(this.props.kind.id).challenges) {
          if (challenge.isMet(event.game))
            remember(this.props, `challenge ${challenge.title}`, 'met');
        }
        break;
      case 'connection':
        this.isOffline = event.isLost;
        break;
      case 'ended':
        this.stop();
    }
    this.changed();
  }

  private become(state: Playback['state']): void {
    this.state = state;
    this.changed();
  }
}
