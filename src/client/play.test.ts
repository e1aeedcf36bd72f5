import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { flaggedSeats, makeClock, pressClock, readClock } from '../engine/clock.ts';
import { Problem } from '../protocol/problem.ts';
import { Client } from './client.ts';
import { play } from './play.ts';

const LONGEST_GAME = 42;
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** A game of the greatest length on the real clock. The bot has seat 0, and any move will do. */
class Table {
  turns = 0;
  hasLeft = false;
  ending: 'played' | 'lost' | 'aborted' | null = null;
  clock;

  constructor(
    readonly id: string,
    readonly terms: {
      seconds?: number;
      binding?: boolean;
      attemptId?: string;
      mostTurns?: number | null;
      replyMs?: (turns: number) => number;
    },
  ) {
    const { seconds } = terms;
    const clock = seconds && makeClock({ seconds, increment: 0 }, 2, 30);
    this.clock = clock ? pressClock(clock, performance.now(), [], [0]) : null;
  }

  get isOver() {
    if (!this.ending && this.clock && flaggedSeats(this.clock, performance.now()).length > 0) {
      this.ending = this.turns > 0 || this.terms.binding ? 'lost' : 'aborted';
    }
    return this.ending !== null;
  }

  get part() {
    if (this.isOver || this.hasLeft) return 'over';
    return this.turns % 2 === 0 ? 'awaited' : 'waiting';
  }

  move() {
    const isBots = this.turns++ % 2 === 0;
    this.clock &&= pressClock(this.clock, performance.now(), isBots ? [0] : [], isBots ? [] : [0]);
    if (this.turns === LONGEST_GAME) this.ending = 'played';
    if (isBots) setTimeout(() => this.move(), this.terms.replyMs?.(this.turns) ?? 20);
  }

  tail() {
    return { events: [{ type: this.isOver ? 'ended' : 'dropped' }], cursor: this.turns };
  }

  describe() {
    const dials = this.clock && readClock(this.clock, performance.now()).dials;
    const clock = dials && {
      increment: 0,
      running: this.clock.running,
      remaining: dials.map(({ bank }) => bank),
      allowance: dials.map(({ allowance }) => allowance),
    };
    const { id, turns } = this;
    const { binding = false, attemptId = null, mostTurns = LONGEST_GAME / 2 } = this.terms;
    const seats = [{ username: 'bot' }, { username: 'ada' }];
    const outcomes = [this.hasLeft ? 'lost' : null, null];
    const game = { id, kind: 'any', available: true, seat: 0, seats, outcomes, turns, clock };
    const awaiting = this.part === 'awaited' ? [0] : [];
    const result = this.isOver ? {} : null;
    return { ...game, binding, attemptId, mostTurns, awaiting, result, cursor: turns };
  }
}

/** The routes that a bot uses, in fake time, so that minutes of play are quick and always alike. */
class Hall extends Client {
  tables: Table[] = [];
  requests = 0;

  challenge(count: number, terms: Table['terms']) {
    const added = Array.from(
      { length: count },
      (_, n) => new Table(`${this.tables.length + n}`, terms),
    );
    this.tables.push(...added);
    return (ending: Table['ending']) =>
      added.filter((table) => table.isOver && table.ending === ending).length;
  }

  override async call(_method, [route, id, part], { query = {}, signal } = {}) {
    this.requests += 1;
    await sleep(5);
    const table = this.tables[id];
    const except = query.except?.split(',') ?? [];
    const awaiting = () =>
      this.tables.filter((each) => each.part === 'awaited' && !except.includes(each.id));
    const waitFor = async (isReady: () => boolean) => {
      for (let ms = 0; ms < query.wait * 1000 && !isReady(); ms += 10) {
        signal.throwIfAborted();
        await sleep(10);
      }
    };
    if (route === 'session') return { username: 'bot' };
    if (route === 'turns') {
      await waitFor(() => awaiting().length > 0);
      return { games: awaiting().map((each) => each.describe()) };
    }
    const playing = this.tables.filter(({ isOver }) => !isOver);
    if (!table) return { games: playing.map((each) => each.describe()), next: null };
    if (!part) return table.describe();
    if (table.isOver) throw new Problem(409, 'game-over', 'This game has ended');
    table.move();
    const tail = table.tail();
    await waitFor(() => table.part !== 'waiting');
    return { ...tail, game: query.next && table.describe() };
  }
}

/** The hall's socket, as a browser would give it. */
function socketTo(hall: Hall) {
  return class extends EventTarget {
    constructor() {
      super();
      const told = new Map<Table, string>();
      const isNews = (table: Table) => {
        const [before, now] = [
          told.get(table),
          `${table.part} ${table.part === 'over' || table.turns}`,
        ];
        told.set(table, now);
        return table.part !== 'waiting' && now !== before;
      };
      setTimeout(() => this.dispatchEvent(new Event('open')), 5);
      setInterval(() => {
        const games = hall.tables.filter(isNews).map((table) => table.describe());
        if (games.length > 0) this.reply({ type: 'turns', games, deleted: [] });
      }, 10);
    }

    async send(text: string) {
      const { type, gameId, ref } = JSON.parse(text);
      const table = hall.tables[gameId];
      await sleep(5);
      if (type === 'ping') return this.reply({ type: 'pong' });
      if (table.isOver) return this.reply({ type: 'problem', ref, status: 409, code: 'game-over' });
      table.move();
      this.reply({ type: 'acted', ref, ...table.tail() });
    }

    reply(frame: object) {
      this.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(frame) }));
    }
  };
}

function oneAtATime(msFor: (turns: number) => number) {
  let queue = Promise.resolve();
  return ({ turns }) => (queue = queue.then(() => sleep(msFor(turns))));
}

const passSeconds = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

describe.each([
  ['on a socket', true],
  ['over HTTP', false],
])('a bot %s', (_way, hasSocket) => {
  function startBot(think: (turn) => Promise<unknown>) {
    const hall = new Hall({ server: 'http://hall.invalid' });
    vi.stubGlobal('WebSocket', hasSocket ? socketTo(hall) : undefined);
    const reports: string[] = [];
    const choose = (turn) => think(turn).then(() => ({ type: 'drop', column: 1 }));
    void play(hall, { choose, report: (line) => reports.push(line) });
    return { hall, reports };
  }

  it.each(
    Object.entries({
      'every move': () => 250,
      'every move but a first from its book': (turns: number) => (turns === 0 ? 1 : 250),
    }),
  )('takes 0.25 s over %s, and loses none of thirty 10 s games', async (_name, msFor) => {
    const { hall } = startBot(oneAtATime(msFor));
    const ended = hall.challenge(30, { seconds: 10 });
    await passSeconds(60);
    expect(ended('played')).toBeGreaterThan(3);
    expect(ended('played') + ended('aborted')).toBe(30);
  });

  it('counts the games in which the opponent is holding back a reply', async () => {
    const { hall } = startBot(oneAtATime(() => 250));
    const replyMs = () => Math.max(20, 20_000 - performance.now() + start);
    const start = performance.now();
    const ended = hall.challenge(30, { seconds: 10, replyMs });
    await passSeconds(60);
    expect(ended('played')).toBeGreaterThan(0);
    expect(ended('played') + ended('aborted')).toBe(30);
  });

  it.each([
    ['overlaps its thinking', () => sleep(250)],
    ['is quick', oneAtATime(() => 5)],
  ])('plays all thirty if it %s', async (_name, think) => {
    const { hall } = startBot(think);
    const ended = hall.challenge(30, { seconds: 10 });
    await passSeconds(30);
    expect(ended('played')).toBe(30);
  });

  it('begins many games at once when their clocks are long', async () => {
    const { hall } = startBot(oneAtATime(() => 250));
    hall.challenge(20, { seconds: 600, replyMs: () => 60_000 });
    await passSeconds(10);
    expect(hall.tables.map(({ turns }) => turns)).toEqual(Array(20).fill(1));
  });

  it('puts a tournament game before offers and games with no clock, and then plays those', async () => {
    const { hall } = startBot(oneAtATime(() => 250));
    const offers = hall.challenge(30, { seconds: 300 });
    const untimed = hall.challenge(20, {});
    await passSeconds(3);
    const tournament = hall.challenge(1, { seconds: 10, binding: true });
    await passSeconds(300);
    expect([tournament('played'), untimed('played'), offers('lost')]).toEqual([1, 20, 0]);
  });

  it('leaves a game unplayed that it is too slow for, and says so', async () => {
    const { hall, reports } = startBot(oneAtATime(() => 2000));
    hall.challenge(1, { replyMs: () => 600_000 });
    await passSeconds(3);
    const [quick, slow] = [hall.challenge(1, { seconds: 10 }), hall.challenge(1, { seconds: 60 })];
    await passSeconds(60);
    expect([quick('aborted'), slow('played')]).toEqual([1, 1]);
    expect(reports).toEqual([expect.stringContaining('would be lost on time')]);
  });

  it('judges a clock by the most turns that the kind states, or by an assumed number', async () => {
    const { hall } = startBot(oneAtATime(() => 2000));
    hall.challenge(1, { replyMs: () => 600_000 });
    await passSeconds(3);
    const long = hall.challenge(1, { seconds: 90, mostTurns: 100 });
    const unknown = hall.challenge(1, { seconds: 90, mostTurns: null });
    const unknownAndQuick = hall.challenge(1, { seconds: 20, mostTurns: null });
    await passSeconds(120);
    expect([long('aborted'), unknown('played'), unknownAndQuick('aborted')]).toEqual([1, 1, 1]);
  });

  it('keeps no time for a game that goes on without it', async () => {
    const { hall } = startBot(oneAtATime(() => 250));
    hall.challenge(1, { seconds: 5, replyMs: () => 600_000 });
    await passSeconds(3);
    hall.tables[0].hasLeft = true;
    const next = hall.challenge(1, { seconds: 10 });
    await passSeconds(60);
    expect(next('played')).toBe(1);
  });

  it('loses no game of an assignment to a crowd of quick tournaments', async () => {
    const { hall } = startBot(oneAtATime(() => 250));
    const attempt = hall.challenge(1, { seconds: 10, binding: true, attemptId: 'marked' });
    hall.challenge(30, { seconds: 5, binding: true });
    await passSeconds(60);
    expect(attempt('played')).toBe(1);
  });

  it('makes at most one request a move, and none while it thinks', async () => {
    const { hall } = startBot(() => sleep(900));
    const ended = hall.challenge(5, {});
    await passSeconds(25);
    expect(ended('played')).toBe(5);
    expect(hall.requests).toBeLessThan(10 + (hasSocket ? 0 : (5 * LONGEST_GAME) / 2));
  });
});
