import { Agenda } from './agenda.ts';
import type { Bot } from './bot.ts';
import { exitIn } from './exit.ts';
import type { PersistentClient } from './persistent.ts';
import { type BotContext, nameOf, resign, takeTurn, type Turn, WITHHELD } from './turn.ts';
import type { ActionOf } from './types.ts';
import { byUrgency, type Seated } from './urgency.ts';

const WAIT_SECONDS = 20;
/** The server will not wait while a game awaits us, so a slow `choose` means asking now and then. */
const LOOK_EVERY_MS = 250;
/** After a `choose` has held the thread for this long, another game may be the most urgent. */
const LONGEST_ROUND_MS = 100;
/** How often it learns which of its games have ended, while others wait for that and otherwise. */
const REVIEW_EVERY_MS = { crowded: 1000, quiet: 60_000 };
/** Well within the polls that one user may hold. */
const MOST_FOLLOWED = 20;
/** An action that takes no turn may always be legal, so a bot could repeat it for ever. */
const MOST_ACTIONS_IN_A_TURN = 100;

/** The loop of a bot: it looks at the games that await it, and takes up those whose time it is. */
export class Rounds<K extends string> {
  private readonly agenda = new Agenda(() => this.wake());
  private readonly context: BotContext<K>;
  private readonly busy = new Set<string>();
  /** How often each game has been acted in since its count of turns last changed. */
  private readonly streaks = new Map<string, { turns: number; actions: number }>();
  private wake = (): void => undefined;
  private isCrowded = false;
  private followed = 0;
  private reviewedAt = -Infinity;
  private username: string | undefined;

  constructor(
    private readonly client: PersistentClient,
    private readonly bot: Bot<K>,
    report: (message: string) => void,
  ) {
    this.context = { client, report, choose: (turn) => this.choose(turn) };
  }

  async keepPlaying(fail: (error: unknown) => void): Promise<never> {
    const { client, agenda, bot } = this;
    for (;;) {
      // What the server says of these games may be out of date by the time that it arrives.
      const stale = new Set(this.busy);
      const woken = new Promise<void>((resolve) => (this.wake = resolve));
      const turns = await this.look();
      const roundEnds = performance.now() + LONGEST_ROUND_MS;

      for (const turn of turns) {
        if (stale.has(turn.id) || !agenda.mayAsk(turn) || bot.accepts?.(turn) === false) continue;
        this.takeUp(turn).catch(fail);
        // An answer that is ready is timed before the next question is asked.
        await client.pause(0);
        if (performance.now() < roundEnds) continue;
        this.wake();
        break;
      }
      agenda.admit();
      if (turns.length > 0) await Promise.race([woken, client.pause(LOOK_EVERY_MS)]);
    }
  }

  /** The games that await the bot, the most urgent first. */
  private async look(): Promise<Turn<K>[]> {
    const games = await this.client.turns({ kind: this.bot.kind, wait: WAIT_SECONDS });
    const turns = games.flatMap((game) => (game.seat === null ? [] : { ...game, seat: game.seat }));
    const awaiting = new Set(turns.map(({ id }) => id));
    for (const id of this.streaks.keys()) if (!awaiting.has(id)) this.streaks.delete(id);

    const isReviewDue =
      performance.now() - this.reviewedAt > REVIEW_EVERY_MS[this.isCrowded ? 'crowded' : 'quiet'];
    if (isReviewDue && (this.agenda.hasStakes || turns.some(({ clock }) => clock))) {
      this.agenda.review(await this.gamesInPlay());
      this.reviewedAt = performance.now();
    }
    this.agenda.note(turns);
    this.isCrowded = turns.length > 1 || (turns.length > 0 && this.agenda.hasStakes);
    return turns.sort(byUrgency);
  }

  private async gamesInPlay(): Promise<Seated[]> {
    const user = (this.username ??= (await this.client.session()).username);
    const filter = { user, kind: this.bot.kind, status: 'playing', limit: 200 } as const;
    const games: Seated[] = [];
    for (let before: string | null | undefined; before !== null;) {
      const page = await this.client.games({ ...filter, before });
      for (const game of page.games) {
        const seat = game.seats.findIndex((each) => each?.username === user);
        if (game.available && !game.outcomes[seat]) games.push({ ...game, seat });
      }
      before = page.next;
    }
    return games;
  }

  private async takeUp(turn: Turn<K>): Promise<void> {
    const { id, seat, turns, clock } = turn;
    const streak = this.streaks.get(id);
    const actions = streak?.turns === turns ? streak.actions : 0;
    this.busy.add(id);
    const tail = await (actions < MOST_ACTIONS_IN_A_TURN
      ? takeTurn(this.context, turn)
      : resign(this.context, turn, `${actions} actions in a row did not move the game on`));
    if (tail) this.streaks.set(id, { turns, actions: actions + 1 });
    this.busy.delete(id);
    if (tail && exitIn(tail, seat)) this.agenda.forget(id);
    else if (tail && clock && this.isCrowded) void this.follow(turn, tail.cursor);
    this.wake();
  }

  private async choose(turn: Turn<K>): Promise<ActionOf<K> | typeof WITHHELD> {
    const [action, fate] = await this.agenda.ask(turn, () => this.bot.choose(turn));
    if (fate === 'too-slow') {
      const why = 'at this pace it would be lost on time';
      this.context.report(`${nameOf(this.context, turn)}: left unplayed, because ${why}.`);
    }
    return fate === 'send' ? action : WITHHELD;
  }

  /** Hears of the opponent's reply at once, so that no clock runs until the next look. */
  private async follow({ id, seat }: Seated, after: number): Promise<void> {
    if (this.followed === MOST_FOLLOWED) return;
    this.followed += 1;
    // Whatever is wrong, the next look meets it too.
    const tail = await this.client.events(id, { after, wait: WAIT_SECONDS }).catch(() => null);
    this.followed -= 1;
    if (tail && exitIn(tail, seat)) this.agenda.forget(id);
    this.wake();
  }
}
