import { LiveQuery } from '../../protocol/live.ts';
import { Problem } from '../../protocol/problem.ts';
import type { App } from '../http.ts';
import { Connection } from '../live/connection.ts';
import { Feeds } from '../live/feeds.ts';
import { keepLines } from '../live/line.ts';
import { TurnFeed } from '../live/turn-feed.ts';
import type { Parlour } from '../parlour.ts';

export function liveRoute(app: App, parlour: Parlour): void {
  const feeds = new Feeds(parlour);
  const lineOf = keepLines(app, parlour);

  app.route({
    method: 'GET',
    url: '/live',
    schema: {
      tags: ['Play'],
      operationId: 'openSocket',
      summary: 'A WebSocket for events, news, turns and actions. docs/live.md describes its frames',
      querystring: LiveQuery,
    },
    config: { socket: true, guests: true },
    handler: () => {
      throw new Problem(400, 'not-a-socket', 'Open this address as a WebSocket');
    },
    wsHandler: async (socket, request) => {
      const { turns, kind } = request.query;
      const line = lineOf(socket, request);
      const turnFeed = turns ? new TurnFeed(line, parlour, kind) : null;
      new Connection(line, parlour, feeds, turnFeed).start();
      // A page's socket does not show that anyone is looking, but a program's shows that it is ready.
      if (!turns && !line.user.program) return;
      await parlour.attendance.standBy(line.user, kind).then(
        (leave) => void line.closed.then(leave),
        (error: unknown) => line.giveUp(error),
      );
    },
  });
}
