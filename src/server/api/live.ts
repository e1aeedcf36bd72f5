import { Problem } from '../../protocol/problem.ts';
import { loginOf, userOf } from '../callers.ts';
import { repeat } from '../chores.ts';
import type { App } from '../http.ts';
import { Connection } from '../live/connection.ts';
import { Feeds } from '../live/feeds.ts';
import type { Parlour } from '../parlour.ts';

const HEARTBEAT_EVERY_MS = 25_000;

export function liveRoute(app: App, parlour: Parlour): void {
  const feeds = new Feeds(parlour);
  const connections = new Set<Connection>();

  app.route({
    method: 'GET',
    url: '/live',
    schema: {
      tags: ['Play'],
      operationId: 'openSocket',
      summary: 'A WebSocket for events, news and actions. docs/live.md describes its frames',
    },
    handler: () => {
      throw new Problem(400, 'not-a-socket', 'Open this address as a WebSocket');
    },
    wsHandler: async (socket, request) => {
      const connection = new Connection(
        socket,
        request.socket,
        loginOf(request),
        parlour,
        feeds,
        app.log,
      );
      connections.add(connection);
      const closed = new Promise((resolve) => socket.once('close', resolve));
      void closed.then(() => connections.delete(connection));
      // A page's socket does not show that anyone is looking, but a program's shows that it is ready.
      if (!userOf(request).program) return;
      void closed.then(await parlour.attendance.standBy(userOf(request)));
    },
  });

  app.addHook('preClose', async () => {
    await Promise.all([...connections].map((connection) => connection.close()));
  });
  repeat(app, parlour, HEARTBEAT_EVERY_MS, () => {
    for (const connection of connections) connection.checkPulse();
  });
}
