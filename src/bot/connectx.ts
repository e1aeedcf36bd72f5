import { once } from 'node:events';
import { connect } from 'node:net';
import { causeOf } from '../client/persistent.ts';
import { NoAnswer, type Turn } from '../client/turn.ts';
import { COLUMNS, ROWS } from '../games/connect-four/state.ts';
import { isRecord } from '../shapes/parse.ts';
import { Queues } from '../store/queues.ts';
import type { Action } from './actions.ts';
import type { Brain } from './brain.ts';

const ACT_SECONDS = 2;
const OVERAGE_SECONDS = 60;
const CONNECT_WITHIN_MS = 10_000;

/** An agent server for Kaggle's ConnectX. It holds one agent, so it is asked one game at a time. */
export class ConnectX implements Brain {
  private readonly questions = new Queues();
  private asking: AbortController | null = null;
  private isClosed = false;

  private constructor(
    private readonly url: URL,
    private readonly timeoutSeconds: number,
  ) {}

  /** Fails if nothing listens there: a mistyped address is no reason to resign games. */
  static async reach(url: URL, timeoutSeconds = ACT_SECONDS + OVERAGE_SECONDS): Promise<ConnectX> {
    const port = Number(url.port) || (url.protocol === 'https:' ? 443 : 80);
    const socket = connect(port, url.hostname.replace(/^\[|\]$/g, ''));
    try {
      await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_WITHIN_MS) });
    } catch (error) {
      throw new Error(unreachable(url, error), { cause: error });
    } finally {
      socket.destroy();
    }
    return new ConnectX(url, timeoutSeconds);
  }

  async choose(turn: Turn): Promise<Action> {
    if (turn.kind !== 'connect-four') throw new NoAnswer('A ConnectX agent plays only Connect 4.');
    const answer = await this.questions.run('', () => this.post(requestFor(turn)));
    const column = columnIn(answer);
    if (column !== null) return { type: 'drop', column: column + 1 };
    if (answer.includes('One agent must be provided')) {
      throw new NoAnswer(
        `Kaggle's server must be told which agent to run: --connectx "${this.url.origin}/?agents[]=submission.py"`,
      );
    }
    const wanted = `{"action": 0 to ${COLUMNS - 1}}`;
    throw new NoAnswer(`The agent answered ${answer.trim().slice(0, 500)} in place of ${wanted}.`);
  }

  close(): Promise<void> {
    this.isClosed = true;
    this.asking?.abort();
    return Promise.resolve();
  }

  private async post(request: object): Promise<string> {
    if (this.isClosed) throw new NoAnswer('The runner was stopped.');
    const asking = (this.asking = new AbortController());
    const timer = setTimeout(() => asking.abort(), this.timeoutSeconds * 1000);
    try {
      const response = await fetch(this.url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(request),
        signal: asking.signal,
      });
      return await response.text();
    } catch (error) {
      const late = `The agent gave no answer in ${this.timeoutSeconds} s (see --timeout).`;
      throw new NoAnswer(asking.signal.aborted ? late : unreachable(this.url, error));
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
    configuration: { columns: COLUMNS, rows: ROWS, inarow: 4, actTimeout: ACT_SECONDS },
    state: { observation },
  };
}

/** Counted from 0. An agent that has crashed gives its exception as the action. */
function columnIn(answer: string): number | null {
  try {
    const parsed: unknown = JSON.parse(answer);
    const action = isRecord(parsed) ? parsed.action : null;
    const isColumn = typeof action === 'number' && Number.isInteger(action);
    return isColumn && action >= 0 && action < COLUMNS ? action : null;
  } catch {
    return null;
  }
}

function unreachable({ origin }: URL, error: unknown): string {
  return `Cannot reach the ConnectX agent at ${origin} (${causeOf(error)}).`;
}
