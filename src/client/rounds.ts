import { Agenda } from './agenda.ts';
import type { Bot } from './bot.ts';
import type { KnownGames } from './known-games.ts';
import { Link } from './link.ts';
import type { PersistentClient } from './persistent.ts';
import { textOf, Transcript } from './transcript.ts';
import { type BotContext, nameOf, resign, takeTurn, type Turn, WITHHELD } from './turn.ts';
import type { ActionOf, Pov, Tail } from './types.ts';
import { byUrgency } from './urgency.ts';

/** Time alone can make room for a game that was left waiting. To reconsider takes no request. */
const RECONSIDER_AFTER_MS = 250;
/** After a `choose` has held the thread for this long, another game may be the most urgent. */
const LONGEST_ROUND_MS = 100;
/** An action that takes no turn may always be legal, so a bot could repeat it for ever. */
const MOST_ACTIONS_IN_A_TURN = 100;

/** The loop of a bot: it looks at the games that await it, and takes up those whose time it is. */
export class Rounds<K extends string> {
  private readonly agenda = new Agenda(() => this.wake());
  private readonly link: Link<K>;
  private readonly context: BotContext<K>;
  private readonly busy = new Set<string>();
  /** How often each game has been acted in since its count of turns last changed. */
  private readonly streaks = new Map<string, { turns: number; actions: number }>();
  private readonly transcripts = new Map<string, Transcript>();
  private wake = (): void => undefined;

  constructor(
    private readonly client: PersistentClient,
    private readonly bot: Bot<K>,
    private readonly known: KnownGames<K>,
    report: (message: string) => void,
    private readonly fail: (error: unknown) => void,
  ) {
    this.link = new Link(client, bot.kind, known, (playing) => this.agenda.review(playing));
    this.context = {
      client,
      report,
      act: (game, action) => this.link.act(game, action),
      choose: (turn) => this.choose(turn),
      transcriptOf: (id) => this.transcripts.get(id),
    };
  }

  /** Plays until the client is stopped, and then calls `fail` with the reason. */
  start(): void {
    this.known.watch({ changed: () => this.wake(), ended: (id, game) => this.end(id, game) });
    this.client.stopped.addEventListener('abort', () => this.wake());
    this.link.run().catch(this.fail);
    this.keepPlaying().catch(this.fail);
  }

  private async keepPlaying(): Promise<never> {
    for (;;) {
      this.client.stopped.throwIfAborted();
      const woken = new Promise<void>((resolve) => (this.wake = resolve));
      const turns = this.known.turns().sort(byUrgency);
      this.agenda.note(turns);
      await this.playRound(turns.filter(({ id }) => !this.busy.has(id)));
      this.agenda.admit();
      const timer = turns.length > 0 ? setTimeout(this.wake, RECONSIDER_AFTER_MS) : undefined;
      await woken;
      clearTimeout(timer);
    }
  }

  private async playRound(turns: Turn<K>[]): Promise<void> {
    const { agenda, bot, client, known } = this;
    const roundEnds = performance.now() + LONGEST_ROUND_MS;
    for (const { id } of turns) {
      const turn = known.turn(id);
      if (!turn || !agenda.mayAsk(turn) || bot.accepts?.(turn) === false) continue;
      this.takeUp(turn).catch(this.fail);
      // An answer that is ready is timed before the next question is asked.
      await nextTask();
      if (client.stopped.aborted || performance.now() >= roundEnds) {
        this.wake();
        return;
      }
    }
  }

  private async takeUp(turn: Turn<K>): Promise<void> {
    const { id, turns } = turn;
    const streak = this.streaks.get(id);
    const actions = streak?.turns === turns ? streak.actions : 0;
    this.busy.add(id);
    const tail = await (actions < MOST_ACTIONS_IN_A_TURN
      ? takeTurn(this.context, turn)
      : this.giveUp(turn, `${actions} actions in a row did not move the game on`));
    if (this.known.isPlaying(id)) {
      if (tail) this.streaks.set(id, { turns, actions: actions + 1 });
      else await this.link.refresh(id);
    }
    this.busy.delete(id);
    this.wake();
  }

  private giveUp(turn: Turn<K>, why: string): Promise<Tail | null> {
    this.transcriptOf(turn.id).attach('crash', `Resigned, because ${why}.`);
    return resign(this.context, turn, why);
  }

  private async choose(turn: Turn<K>): Promise<ActionOf<K> | typeof WITHHELD> {
    const [action, fate] = await this.agenda.ask(turn, () => this.askBot(turn));
    if (fate === 'too-slow') {
      const why = 'at this pace it would be lost on time';
      this.context.report(`${nameOf(this.context, turn)}: left unplayed, because ${why}.`);
    }
    return fate === 'send' ? action : WITHHELD;
  }

  private async askBot(turn: Turn<K>): Promise<ActionOf<K>> {
    const transcript = this.transcriptOf(turn.id);
    if (this.known.isPlaying(turn.id)) this.transcripts.set(turn.id, transcript);
    const began = performance.now();
    const action = await transcript.listenTo(() => this.bot.choose(turn, transcript.log));
    const seconds = ((performance.now() - began) / 1000).toFixed(2);
    transcript.log(`Turn ${turn.turns + 1}: chose ${textOf(action)} in ${seconds} s`);
    return action;
  }

  private transcriptOf(id: string): Transcript {
    return this.transcripts.get(id) ?? new Transcript(this.client.transport, id);
  }

  private end(id: string, game: Pov<K> | null): void {
    if (game && isLostOnTime(game)) this.transcriptOf(id).attach('timeout', 'The clock ran out.');
    this.transcripts.delete(id);
    this.agenda.forget(id);
    this.streaks.delete(id);
    this.wake();
    if (game) Promise.resolve(game).then(this.bot.ended).catch(this.fail);
  }
}

/** Others may play on, so the game's own result does not tell. */
function isLostOnTime(game: Pick<Pov, 'seat' | 'outcomes' | 'clock'>): boolean {
  const { seat, outcomes, clock } = game;
  if (seat === null || !clock || outcomes[seat] !== 'lost') return false;
  return (clock.allowance[seat] ?? clock.remaining[seat]) === 0;
}

/** Not a timer, which takes a millisecond in Node and a second or more in a background tab. */
function nextTask(): Promise<unknown> {
  if ('setImmediate' in globalThis) return new Promise((resolve) => setImmediate(resolve));
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}
