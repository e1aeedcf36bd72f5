import { once } from 'node:events';
import { connect } from 'node:net';
import { causeOf } from '../../client/persistent.ts';
import type { Log } from '../../client/transcript.ts';
import { NoAnswer, type Turn } from '../../client/turn.ts';
import { LINE } from '../../kinds/connect-four/standard.ts';
import { widthOf } from '../../kinds/connect-four/state.ts';
import { isRecord } from '../../protocol/parse.ts';
import { Queues } from '../../store/queues.ts';
import type { Action } from '../../bot/actions.ts';
import type { Brain, GiveUp } from '../../bot/brain.ts';

const AGENT = 'agents[]';
const ACT_SECONDS = 2;
const OVERAGE_SECONDS = 60;
const CONNECT_WITHIN_MS = 10_000;

/** An agent server for Kaggle's ConnectX. It holds one agent, which is loaded afresh for each game. */
export class ConnectX implements Brain {
  readonly remembersOneGame = true;
  private readonly questions = new Queues();
  private asking: AbortController | null = null;
  private gameId: string | null = null;
  /** Since it was last loaded. */
  private hasAnswered = false;
  private isClosed = false;

  private constructor(
    private readonly url: URL,
    private readonly giveUp: GiveUp,
    private readonly timeoutSeconds: number,
  ) {}

  /** Fails if nothing listens there: a mistyped address is no reason to resign games. */
  static async reach(
    url: URL,
    giveUp: GiveUp,
    timeoutSeconds = ACT_SECONDS + OVERAGE_SECONDS,
  ): Promise<ConnectX> {
    const port = Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
    const socket = connect(port, url.hostname.replace(/^\[|\]$/g, ''));
    try {
      await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_WITHIN_MS) });
    } catch (error) {
      throw new Error(unreachable(url, error), { cause: error });
    } finally {
      socket.destroy();
    }
    return new ConnectX(url, giveUp, timeoutSeconds);
  }

  async choose(turn: Turn, log: Log): Promise<Action> {
    if (turn.kind !== 'connect-four') throw new NoAnswer('A ConnectX agent plays only Connect 4.');
    return this.questions.run('', () => this.ask(turn, log));
  }

  close(): Promise<void> {
    this.isClosed = true;
    this.asking?.abort();
    return Promise.resolve();
  }

  private async ask(turn: Turn<'connect-four'>, log: Log): Promise<Action> {
    if (turn.id !== this.gameId) await this.unload(turn);
    const answer = await this.post(this.url, requestFor(turn));
    const { action, error } = fieldsOf(answer);
    const columns = widthOf(turn.view);
    if (isColumn(action, columns)) {
      this.hasAnswered = true;
      return { type: 'drop', column: action + 1 };
    }
    log(answer);
    const unloaded = this.hasAnswered ? null : whyNotLoaded(this.url, action, error);
    if (unloaded) this.giveUp(new Error(`The ConnectX server cannot load the agent: ${unloaded}`));
    const wanted = `{"action": 0 to ${columns - 1}}`;
    throw new NoAnswer(`The agent answered ${answer.trim().slice(0, 500)} in place of ${wanted}.`);
  }

  /** Kaggle's server keeps an agent until it is asked for another, such as its own `random`. */
  private async unload(turn: Turn<'connect-four'>): Promise<void> {
    if (this.url.searchParams.has(AGENT)) {
      const url = new URL(this.url);
      url.searchParams.set(AGENT, 'random');
      await this.post(url, requestFor(turn));
      this.hasAnswered = false;
    }
    this.gameId = turn.id;
  }

  private async post(url: URL, request: object): Promise<string> {
    if (this.isClosed) throw new NoAnswer('The runner was stopped.');
    const asking = (this.asking = new AbortController());
    const timer = setTimeout(() => asking.abort(), this.timeoutSeconds * 1000);
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(request),
        signal: asking.signal,
      });
      return await response.text();
    } catch (error) {
      const late = `The agent gave no answer in ${this.timeoutSeconds} s (see --timeout).`;
      if (asking.signal.aborted) throw new NoAnswer(late, 'timeout');
      throw new NoAnswer(unreachable(this.url, error));
    } finally {
      clearTimeout(timer);
    }
  }
}

function requestFor({ seat, view }: Turn<'connect-four'>): object {
  const observation = {
    board: view.board.flat().map((disc) => (disc === null ? 0 : disc + 1)),
    mark: seat + 1,
    step: view.moves.length,
    remainingOverageTime: OVERAGE_SECONDS,
  };
  return {
    action: 'act',
    environment: 'connectx',
    configuration: {
      columns: widthOf(view),
      rows: view.board.length,
      inarow: view.connect ?? LINE,
      actTimeout: ACT_SECONDS,
    },
    state: { observation },
  };
}

function fieldsOf(answer: string): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(answer);
    return isRecord(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

/** Counted from 0. */
function isColumn(action: unknown, columns: number): action is number {
  return typeof action === 'number' && Number.isInteger(action) && action >= 0 && action < columns;
}

/** Kaggle's server gives an exception as the action, whether it came of loading or of playing. */
function whyNotLoaded({ origin }: URL, action: unknown, error: unknown): string | null {
  if (error === 'One agent must be provided.') {
    return `name it in the address, as in --connectx "${origin}/?agents[]=submission.py"`;
  }
  if (typeof error === 'string') return error;
  return /^BaseException::Invalid raw Python: (.*)/.exec(String(action))?.[1] ?? null;
}

function unreachable({ origin }: URL, error: unknown): string {
  return `Cannot reach the ConnectX agent at ${origin} (${causeOf(error)}).`;
}
