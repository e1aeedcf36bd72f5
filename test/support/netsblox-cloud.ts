import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';

export const HOST_ID = 'parlour';
export const SECRET = 'a-secret-that-no-log-may-hold';

const roleNames = { r1: 'player 1', r2: 'player 2', r3: 'player 3' };
const shot = { role: expect.any(String), row: expect.any(Number), column: expect.any(Number) };
const contents = {
  start: {},
  hit: { ...shot, ship: expect.any(String), sunk: expect.any(Boolean) },
  miss: shot,
  'your turn': {},
  'game over': { role: expect.any(String) },
};

/** A status to answer with, or something worse. */
export type Fault = number | 'silence' | 'hang up' | 'nonsense';

/**
 * A stand-in for the NetsBlox cloud, on loopback. The client `_p1_r2` has role r2 of project p1.
 * The test fails if any request has a shape that the real cloud does not expect.
 */
export async function startCloud() {
  const misshapen: string[] = [];
  const faults: { GET?: Fault; POST?: Fault } = {};
  const messages: { to: string; type: string; content: object }[] = [];
  const cloud = {
    url: '',
    names: { ...roleNames },
    faults,
    failedPosts: 0,
    /** `to` is a project, or a project and a role: `p1` or `p1 r2`. */
    messages,
  };

  function take({ target, content, ...rest }) {
    const { projectId, roleId } = target.room ?? target.role;
    const { msgType } = content;
    expect(rest).toEqual({});
    expect(target).toEqual(roleId ? { role: { projectId, roleId } } : { room: { projectId } });
    expect(content).toStrictEqual({ type: 'message', msgType, content: contents[msgType] });
    const to = roleId ? `${projectId} ${roleId}` : projectId;
    cloud.messages.push({ to, type: msgType, content: content.content });
  }

  function stateOf(clientId: string) {
    if (clientId === '_idle') return null;
    if (clientId === '_pyblox') return { external: { address: 'test@py', appId: 'pyblox' } };
    const [, projectId, roleId] = clientId.split('_');
    return roleId && { browser: { projectId, roleId } };
  }

  function answer({ method, url, headers }: IncomingMessage, body: string): [number, object?] {
    if (headers['x-authorization'] !== `${HOST_ID}:${SECRET}`) return [401];
    if (method === 'POST') {
      expect([url, headers['content-type']]).toEqual(['/network/messages/', 'application/json']);
      take(JSON.parse(body));
      return [200];
    }
    const [, clientId, id] = /^\/network\/(?:([^/?]+)\/state|id\/([^/?]+))$/.exec(url);
    if (clientId) {
      const state = stateOf(clientId);
      return state === undefined ? [404] : [200, { username: null, state }];
    }
    const roles = Object.entries(cloud.names).map(([role, name]) => [
      role,
      { name, occupants: [] },
    ]);
    const room = { id, owner: 'teacher', name: 'sea battle', roles: Object.fromEntries(roles) };
    return id === 'closed' ? [400] : [200, room];
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    const fault = cloud.faults[request.method];
    if (fault && request.method === 'POST') cloud.failedPosts += 1;
    if (fault === 'silence') return;
    if (fault === 'hang up') return request.socket.destroy();
    if (fault === 'nonsense') return response.end('<h1>Welcome to the school network</h1>');
    if (fault) return response.writeHead(fault, { location: '/elsewhere' }).end();
    try {
      const [status, value] = answer(request, body);
      response.writeHead(status).end(JSON.stringify(value));
    } catch (error) {
      misshapen.push(`${request.method} ${request.url} ${body}: ${error}`);
      response.writeHead(400).end();
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  cloud.url = `http://127.0.0.1:${server.address().port}`;

  onTestFinished(() => {
    server.close().closeAllConnections();
    expect(misshapen).toEqual([]);
  });
  return cloud;
}
