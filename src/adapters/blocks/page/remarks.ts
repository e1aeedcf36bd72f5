import type { Remark } from '../runner/protocol.ts';
import type { Canvas } from './canvas.ts';
import { Changing } from '../../../web/changing.ts';

/** A loop can be refused and then succeed many times a second, which must not flash. */
const TIME_TO_READ_MS = 1500;

/** What has gone wrong: on the blocks, and once more in words that a screen reader hears. */
export class Remarks extends Changing {
  latest: Remark | null = null;
  error: Remark | null = null;
  private refusals: Remark[] = [];
  private shown = '[]';
  private reading?: ReturnType<typeof setTimeout>;
  /** A block that is refused again and again is scrolled to only once. */
  private readonly revealed = new Set<string | null>();

  constructor(private readonly canvas: Canvas) {
    super();
  }

  /** A program may well expect to be refused, so its block's bubble is enough for that. */
  get needsBanner(): boolean {
    return this.latest?.blockId === null || this.latest === this.error;
  }

  /** The refusals that stand now. */
  refuse(refusals: Remark[]): void {
    this.refusals = refusals;
    if (this.reading === undefined) this.show();
  }

  fail(error: Remark): void {
    this.error = error;
    this.revealed.delete(error.blockId);
    this.show();
  }

  /** About no block, and until something else is to be said. */
  complain(message: string): void {
    this.latest = { blockId: null, message };
    this.changed();
  }

  clear(): void {
    this.refusals = [];
    this.latest = this.error = null;
    this.revealed.clear();
    this.show();
    this.changed();
  }

  private show(): void {
    clearTimeout(this.reading);
    this.reading = undefined;
    const remarks = this.error ? [...this.refusals, this.error] : this.refusals;
    if (JSON.stringify(remarks) === this.shown) return;
    this.shown = JSON.stringify(remarks);
    this.canvas.mark(remarks);
    const latest = (this.latest = remarks.at(-1) ?? null);
    this.changed();
    if (!latest) return;
    this.reading = setTimeout(() => this.show(), TIME_TO_READ_MS);
    if (!this.revealed.has(latest.blockId)) this.canvas.reveal(latest.blockId);
    this.revealed.add(latest.blockId);
  }
}
