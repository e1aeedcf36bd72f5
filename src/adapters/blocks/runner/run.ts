import { KnownGames } from '../../../client/known-games.ts';
import { Link } from '../../../client/link.ts';
import { PersistentClient } from '../../../client/persistent.ts';
import type { ClientOptions } from '../../../client/transport.ts';
import type { Random } from '../../../engine/random.ts';
import type { Pov } from '../../../protocol/game.ts';
import { Mistake, parseProgram } from '../language/program.ts';
import { Controls } from './controls.ts';
import { Monitor } from './monitor.ts';
import { errorEvent, Player, type Setting } from './player.ts';
import { ProgramTransport } from './program-transport.ts';
import type { Command, Job, RunEvent } from './protocol.ts';

const WAIT_SECONDS = 25;
/** A seat taken or a restart has no event, so a poll that begins just after it must end soon. */
const SHORT_WAIT_SECONDS = 3;

/** A page leaves these out. */
export interface RunOptions extends ClientOptions {
  random?: Random;
}

/** One press of Run. */
export class Run {
  /** Resolves after the last event. */
  readonly ended: Promise<void>;
  private readonly stopping = new AbortController();
  private readonly controls: Controls;
  private begin: (player: Player) => void = () => undefined;
  /** A click may come before the game has been fetched. */
  private readonly player = new Promise<Player>((resolve) => (this.begin = resolve));

  constructor(
    private readonly job: Job,
    private readonly tell: (event: RunEvent) => void,
    options: RunOptions = {},
  ) {
    this.controls = new Controls(job.delayMs, job.paused ?? false);
    this.ended = this.play(options);
  }

  send(command: Command): void {
    if (command.type === 'click') void this.player.then((player) => player.click(command.cell));
    else this.controls.obey(command);
  }

  stop(): void {
    this.stopping.abort();
  }

  private async play({ random = anyBelow, ...options }: RunOptions): Promise<void> {
    const { job, tell } = this;
    const stopped = this.stopping.signal;
    const monitor = new Monitor((progress) => stopped.aborted || tell(progress));
    const transport = new ProgramTransport(options);
    const report = (news: string): void =>
      tell({ type: 'connection', isLost: news.startsWith('Lost') });
    const client = new PersistentClient(transport, stopped, report);
    try {
      const program = parseProgram(job.workspace);
      if (program.hats.length === 0) {
        throw new Mistake('Nothing can run yet. Put your blocks under a "when" block from Events.');
      }
      const setting = { program, transport, monitor, random, stopped, tell, report };
      await (job.gameId === null
        ? this.playBindingGames(client, { ...setting, controls: null })
        : this.playOne(client, { ...setting, controls: this.controls }, job.gameId));
    } catch (error) {
      if (!stopped.aborted) tell(errorEvent(error, job.gameId));
    }
    monitor.light(null);
    monitor.flush();
    this.stop();
    tell({ type: 'ended' });
  }

  /** It does not wait for turns as a bot does, which would start the clocks of the pupil's other games. */
  private async playOne(client: PersistentClient, setting: Setting, id: string): Promise<void> {
    const game: Pov = await client.game(id);
    if (game.kind !== this.job.kind) throw new Mistake('This program is for another kind of game.');
    if (game.seat === null) throw new Mistake('You have no seat in this game.');

    let polled = { id, again: new AbortController() };
    const player = new Player(
      setting,
      game,
      (seen) => seen.id !== polled.id && polled.again.abort(),
    );
    const { table } = player;
    const follow = async (): Promise<never> => {
      for (;;) {
        const { id, cursor, status } = table.game;
        const { signal } = (polled = { id, again: new AbortController() }).again;
        const wait = status === 'playing' ? WAIT_SECONDS : SHORT_WAIT_SECONDS;
        try {
          const news = await table.client.events(id, {
            after: cursor,
            wait,
            summary: true,
            signal,
          });
          // The program's own action has often been looked at already.
          await table.look(news.events.length > 0 ? { id, cursor: news.cursor } : undefined);
        } catch (error) {
          if (!signal.aborted) throw error;
        }
      }
    };
    const playing = player.play();
    this.begin(player);
    player.guard(follow());
    await playing;
  }

  /** The link makes it a connected program, and tells it whenever a game awaits it or ends. */
  private playBindingGames(client: PersistentClient, setting: Setting): Promise<never> {
    const known = new KnownGames<string>();
    /** A game in which the program has failed stays here, so that it is not begun again. */
    const players = new Map<string, Player>();
    const look = (player?: Player): void => player?.guard(player.table.look());
    known.watch({
      changed(id) {
        const game = known.turn(id);
        if (!game?.binding) return;
        look(players.get(id));
        if (players.has(id)) return;
        const player = new Player(setting, game, ({ cursor }) => known.spend(id, cursor));
        players.set(id, player);
        void player.play();
      },
      ended(id) {
        look(players.get(id));
        players.delete(id);
      },
    });
    return new Link(client, this.job.kind, known, () => undefined).run();
  }
}

const anyBelow: Random = (bound) => Math.floor(Math.random() * bound);
