import { define, type Input, type Variable, variable, type Xml } from './builder.ts';
import * as s from './stock.ts';

/** How long the server may hold a poll, or the start of a game against the computer. */
export const WAIT_SECONDS = 10;
const PATIENCE_SECONDS = WAIT_SECONDS + 5;

/** What Snap! puts in a transient variable when a project is opened. */
export const UNSET = 0;
export const NOT_CONNECTED = 'Use the "connect to Parlour" block first';
export const NO_GAME = 'Choose a game first, with a "play" or "join" block';

export const server = variable('Parlour server');
export const token = variable('Parlour token');
/** Its `id`, its `kind`, the `cursor` of its messages and those that are still `unheard`. */
export const currentGame = variable('Parlour game');

/** Holds what a request gave: its answer, which is a list, or a refusal's message. */
export const answer = variable('reply');
export const isRefusal = (value: Xml): Xml => s.not(s.isA(value, 'list'));

/** Keeps what a request gave in `answer`. If that is a refusal, the block reports it. */
export function orReportRefusal(request: Xml): Xml[] {
  return [s.set(answer, request), s.when(isRefusal(answer), s.report(answer))];
}

const [arrived, deadline] = [variable('arrived'), variable('deadline')];

/** Snap!'s request never times out, so it runs beside a script that can give up on it. */
const exchange = define(
  {
    label: 'Parlour: exchange _ _ _ key _',
    slots: [{ name: 'method' }, { name: 'url' }, { name: 'body' }, { name: 'key' }],
  },
  (method, url, body, key) => {
    const headers = s.record({
      Authorization: s.join('Bearer ', token),
      'Idempotency-Key': key,
      // Or the browser would queue a poll behind an abandoned one with the same address.
      'Cache-Control': 'no-cache',
    });
    return [
      s.locals(arrived, deadline),
      s.set(arrived, s.list()),
      s.set(deadline, s.sum(s.milliseconds, PATIENCE_SECONDS * 1000)),
      s.launch(s.add(s.xhr(method, url, body, headers), arrived)),
      s.waitUntil(s.any(s.not(s.isEmpty(arrived)), s.exceeds(s.milliseconds, deadline))),
      s.when(
        s.equals(s.firstLetter(s.item(arrived, 1)), '{'),
        s.report(s.fromJson(s.item(arrived, 1))),
      ),
      s.report(s.record({ status: 503, detail: 'Could not reach the server' })),
    ];
  },
);

const [parts, key] = [variable('parts'), variable('key')];

const send = define(
  {
    label: 'Parlour: send _ _ _ _',
    slots: [{ name: 'method' }, { name: 'path' }, { name: 'body' }, { name: 'how often' }],
  },
  (method, path, body, howOften) => {
    const status = s.item(answer, 'status');
    const willPass = s.contains(s.list(429, 503), status);
    return [
      s.locals(parts, key, answer),
      s.set(parts, s.split(path, ':id')),
      s.when(s.equals(token, UNSET), s.report(NOT_CONNECTED)),
      s.when(
        s.exceeds(s.lengthOf(parts), 1),
        s.when(s.equals(currentGame, UNSET), s.report(NO_GAME)),
        s.set(path, s.join(s.item(parts, 1), s.item(currentGame, 'id'), s.item(parts, 2))),
      ),
      s.set(key, s.join(s.milliseconds, '-', s.random(1, 1e15))),
      s.forever(
        s.set(answer, exchange(method, s.join(server, path), body, key)),
        s.when(s.equals(s.item(answer, 'detail'), ''), s.report(answer)),
        s.when(s.equals(status, 401), s.set(token, UNSET)),
        s.when(
          s.any(s.equals(howOften, 'once'), s.not(willPass)),
          s.report(s.item(answer, 'detail')),
        ),
        s.wait(1),
      ),
    ];
  },
);

type Request = (method: 'GET' | 'POST', path: Input, body?: Record<string, Input>) => Xml;

function requester(howOften: 'once' | 'until answered'): Request {
  return (method, path, body) => send(method, path, body ? s.toJson(s.record(body)) : '', howOften);
}

/** Outlasts an outage, with one idempotency key. `:id` in a path is the current game's. */
export const request = requester('until answered');
/** For what takes no idempotency key, and so would happen twice if its answer were lost. */
export const requestOnce = requester('once');

export const requestBlocks = [exchange, send];
export const requestVariables: Variable[] = [server, token, currentGame];
