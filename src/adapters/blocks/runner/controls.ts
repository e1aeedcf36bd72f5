import type { Command } from './protocol.ts';

/** Whoever chooses a pause this long is watching the blocks, and not waiting for the game. */
const WATCHING_MS = 100;
/** A block hurries after this many passes in one turn, so that a long or endless loop ends. */
const SLOW_PASSES = { watching: 1000, waiting: 20 };

/** Pause, Step and the speed slider. */
export class Controls {
  private isStepDue = false;
  /** Ends the hold on a block, so that it looks at the controls again. */
  private wake = (): void => undefined;

  constructor(
    private delayMs: number,
    private isPaused: boolean,
  ) {}

  obey(command: Exclude<Command, { type: 'click' }>): void {
    if (command.type === 'speed') this.delayMs = command.delayMs;
    else {
      this.isStepDue = command.type === 'step' && this.isPaused;
      this.isPaused = command.type !== 'run';
    }
    this.wake();
  }

  /** Gives no promise for a block that may run at once. */
  hold(passes: number): Promise<void> | undefined {
    const isSlow = passes <= SLOW_PASSES[this.delayMs >= WATCHING_MS ? 'watching' : 'waiting'];
    return this.isPaused || (isSlow && this.delayMs > 0) ? this.linger() : undefined;
  }

  private async linger(): Promise<void> {
    if (!this.isPaused) {
      await new Promise<void>((resolve) => setTimeout((this.wake = resolve), this.delayMs));
    }
    while (this.isPaused && !this.isStepDue) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    this.isStepDue = false;
  }
}
