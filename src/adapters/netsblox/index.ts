import cors from '@fastify/cors';
import { Type } from 'typebox';
import { actionOf, lookUp } from '../battleship-service/service.ts';
import { isRpcName, type ResultOf, type RpcName, rpcs } from '../battleship-service/protocol.ts';
import { isRecord } from '../../protocol/parse.ts';
import { isProblem, malformed, Problem } from '../../protocol/problem.ts';
import { putRoomsToSleep } from '../../store/rooms.ts';
import { repeat } from '../../server/chores.ts';
import type { App } from '../../server/http.ts';
import type { Adapter, Parlour } from '../../server/parlour.ts';
import { toProblem, withStatus } from '../../server/problems.ts';
import { Cloud, type NetsBloxSettings } from './cloud.ts';
import { Courier } from './courier.ts';
import { inputTypes, SERVICE, serviceDescription, serviceList } from './metadata.ts';
import { Rooms } from './rooms.ts';

export type { NetsBloxSettings };

const RETRY_EVERY_MS = 2000;
const TIDY_EVERY_MS = 60_000;
/** The rate limit keeps each one in memory. */
const LONGEST_CLIENT_ID = 200;

/** A NetsBlox services host with one service, Battleship. */
export function netsblox(settings: NetsBloxSettings): Adapter {
  return {
    kind: 'battleship',
    async site(app, parlour) {
      await app.register((scope: App) => host(scope, parlour, settings), { prefix: '/netsblox' });
    },
  };
}

async function host(app: App, parlour: Parlour, settings: NetsBloxSettings): Promise<void> {
  const { database, uptime } = parlour;
  const rooms = new Rooms(parlour);
  const cloud = new Cloud(settings);
  const courier = new Courier(parlour, cloud, app.log);
  repeat(app, parlour, RETRY_EVERY_MS, () => courier.retry());
  repeat(app, parlour, TIDY_EVERY_MS, () =>
    database.write(({ sql }) => putRoomsToSleep(sql, uptime.playTime())),
  );
  app.addHook('preClose', () => courier.stop());
  await speakToEditor(app, parlour);

  async function call(clientId: string, name: RpcName, args: object): Promise<ResultOf<RpcName>> {
    if (name === 'allShips' || name === 'shipLength') return lookUp(name, args);
    const place = await cloud.locate(clientId);
    if (name === 'activeShips' || name === 'remainingShips') {
      return rooms.activeShips(place, rpcs[name].parse(args).roleID);
    }
    try {
      await (name === 'reset' ? rooms.reset(place) : rooms.act(place, actionOf(name, args)));
    } catch (error) {
      // The official example tests the result of a shot, and any text would count as true.
      if (isProblem(error, 'already-fired')) return false;
      throw error;
    }
    void courier.deliver(place.projectId);
    return true;
  }

  const params = Type.Object({ service: Type.String(), rpc: Type.Optional(Type.String()) });
  const querystring = Type.Object({ clientId: Type.Optional(Type.String()) });

  app.get('/', () => serviceList);
  app.get('/input-types', () => inputTypes);
  app.get('/:service', { schema: { params } }, (request) => {
    checkService(request.params.service);
    return serviceDescription;
  });

  app.post('/:service/:rpc', { schema: { params, querystring } }, (request) => {
    const { service, rpc = '' } = request.params;
    checkService(service);
    if (!isRpcName(rpc)) throw new Problem(404, 'unknown-rpc', `${SERVICE} has no RPC "${rpc}".`);
    const clientId = checkClientId(request.query.clientId);
    parlour.limits.requests.spend(`netsblox ${clientId}`);
    return call(clientId, rpc, knownArguments(rpc, request.body));
  });
}

/** The editor is on another site, and shows the body of any answer in the block's bubble. */
async function speakToEditor(app: App, { database }: Parlour): Promise<void> {
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('cross-origin-resource-policy', 'cross-origin');
    done();
  });
  await app.register(cors, {
    methods: ['GET', 'POST'],
    allowedHeaders: ['Content-Type'],
    strictPreflight: false,
  });

  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));
  app.setNotFoundHandler(() => {
    throw new Problem(404, 'unknown-route', 'There is no such service or RPC.');
  });
  app.setErrorHandler((error, request, reply) => {
    const problem = toProblem(error, database, request.log);
    if (problem.code.startsWith('cloud-')) request.log.warn(problem.detail);
    const status = statusForEditor(problem);
    return withStatus(reply, problem).code(status).type('text/plain').send(problem.detail);
  });
}

/** A refusal is a block's ordinary result. Any other status also sets its `error` reporter. */
function statusForEditor({ status, code }: Problem): number {
  if (code === 'not-your-turn') return 403;
  return status === 409 || code === 'malformed' ? 200 : status;
}

function checkService(name: string): void {
  if (name.toLowerCase() === SERVICE.toLowerCase()) return;
  throw new Problem(404, 'unknown-service', `There is no service "${name}".`);
}

function checkClientId(clientId: string | undefined): string {
  if (clientId && clientId.length > LONGEST_CLIENT_ID) {
    const detail = `The limit for a client ID is ${LONGEST_CLIENT_ID} characters.`;
    throw new Problem(400, 'long-client-id', detail);
  }
  // It becomes a part of a URL, where "." and ".." would name another route of the cloud.
  if (clientId && !/^\.\.?$/.test(clientId)) return clientId;
  throw new Problem(400, 'no-client-id', 'Client ID is required.');
}

/** A saved project may send slots that this version of an RPC does not have. */
function knownArguments(name: RpcName, body: unknown): object {
  let args: unknown;
  try {
    args = typeof body === 'string' && body.trim() ? JSON.parse(body) : {};
  } catch {
    throw malformed('The body is not valid JSON');
  }
  if (!isRecord(args)) throw malformed('The body must be a JSON object');
  const { properties } = rpcs[name].args;
  return Object.fromEntries(Object.entries(args).filter(([key]) => Object.hasOwn(properties, key)));
}
