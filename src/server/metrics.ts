import type { App } from './http.ts';
import type { Parlour } from './parlour.ts';

/** Prometheus text at /metrics. Its labels are routes, so it names no user and no game. */
export async function serveMetrics(app: App, { database, uptime }: Parlour): Promise<void> {
  const { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } =
    await import('prom-client');
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const requests = new Histogram({
    name: 'parlour_request_duration_seconds',
    help: 'Time to answer a request, including the wait of a long poll',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5, 35],
    registers,
  });
  app.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    const labels = { method, route: routeOptions.url ?? 'unknown', status: reply.statusCode };
    requests.observe(labels, reply.elapsedTime / 1000);
    done();
  });

  const gauge = (name: string, help: string): InstanceType<typeof Gauge> =>
    new Gauge({ name: `parlour_${name}`, help, registers });
  const counter = (name: string, help: string): InstanceType<typeof Counter> =>
    new Counter({ name: `parlour_${name}`, help, registers });
  const sockets = gauge('sockets', 'Open WebSockets');
  const writable = gauge('database_writable', '1 while this node can write to its database');
  const commits = counter('commits_total', 'Transactions committed by this node');
  const writes = counter('writes_total', 'Writes, such as actions, in those transactions');
  database.onCommit = (count) => {
    commits.inc();
    writes.inc(count);
  };

  const schema = { tags: ['Server'], operationId: 'getMetrics', summary: 'Prometheus metrics' };
  app.get('/metrics', { schema, config: { anonymous: true } }, async (_request, reply) => {
    sockets.set(app.websocketServer.clients.size);
    writable.set(Number(uptime.isBeating()));
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
