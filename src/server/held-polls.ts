import { isRecord } from '../protocol/parse.ts';
import type { App } from './http.ts';
import type { Parlour } from './parlour.ts';

/**
 * A request that is held with `wait` is refused the moment that its session or token ends. Until
 * then, a program that sent it counts as connected.
 */
export function endPollsWithTheirLogins(app: App, { activity, logins }: Parlour): void {
  app.addHook('onRoute', (route) => {
    const { handler } = route;
    route.handler = function (request, reply) {
      const { login, query } = request;
      const answer = handler.call(this, request, reply);
      const isHeld = login && isRecord(query) && query.wait && answer instanceof Promise;
      if (!isHeld) return answer;
      // Work that outlives its refusal takes its slot again, and no answer follows to give it up.
      const work = answer.finally(() => reply.sent && request.slot?.leave());
      return logins.whileLoggedIn(login, work).finally(activity.hold(login.user));
    };
  });
}
