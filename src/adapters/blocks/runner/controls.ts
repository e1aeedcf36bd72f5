import type { Command } from './protocol.ts';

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
  hold(isSlow: boolean): Promise<void> | undefined {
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
