import { isRecord } from '../protocol/parse.ts';
import type { App } from './http.ts';
import type { Parlour } from './parlour.ts';

/** A request that is held with `wait` is refused the moment that its session or token ends. */
export function endPollsWithTheirLogins(app: App, { logins }: Parlour): void {
  app.addHook('onRoute', (route) => {
    const { handler } = route;
    route.handler = function (request, reply) {
      const { login, query } = request;
      const answer = handler.call(this, request, reply);
      const isHeld = login && isRecord(query) && query.wait && answer instanceof Promise;
      return isHeld ? logins.whileLoggedIn(login, answer) : answer;
    };
  });
}
