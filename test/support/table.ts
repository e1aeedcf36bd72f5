import { startServer } from './server.ts';

/** A server with three users, and a game in which ada has seat 0 and bob seat 1. */
export async function startTable(game = {}, options: Parameters<typeof startServer>[0] = {}) {
  const server = await startServer(options);
  const [ada, bob, eve] = await Promise.all(['ada', 'bob', 'eve'].map(server.user));
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'bob', ...game });
  return { server, ada, bob, eve, id };
}
