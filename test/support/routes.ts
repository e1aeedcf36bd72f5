import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { issue } from '../../src/accounts/logins.ts';
import { TournamentClient } from '../../src/client/tournaments.ts';
import { startTable } from './table.ts';
import { terms } from './tournaments.ts';

/** A server with three users, and every route that it has: pages and forms too. */
export async function startWithRoutes(options = {}) {
  const routes = [];
  const collect = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url, schema = {} }) => {
      for (const each of [method].flat()) {
        if (each !== 'HEAD' && each !== 'OPTIONS') routes.push({ method: each, url, schema });
      }
    });
  subscribe('fastify.initialization', collect);
  const table = await startTable({}, options);
  unsubscribe('fastify.initialization', collect);
  const { ada, bob, server } = table;

  return {
    ...table,
    routes: server.parlour.kinds.fillIn(routes),
    /** A token to use once, since some routes revoke it. */
    async tokenFor(username: string) {
      const { accounts, database, time } = server.parlour;
      const user = await accounts.named(username);
      await database.write(({ sql }) =>
        sql.deleteFrom('credentials').where('name', '=', 'once').execute(),
      );
      return (await database.write(({ sql }) => issue(sql, user, 'once', time.now()))).token;
    },
    /** The id of a new thing for the route to act on: ada created it, and bob takes part. */
    async subjectFor(url: string) {
      if (url.includes('tournaments')) {
        const api = new TournamentClient(ada);
        for (const { id, status, organiser } of (await api.list()).tournaments) {
          if (organiser.username === 'ada' && (status === 'open' || status === 'playing'))
            await api.cancel(id);
        }
        const { id } = await api.create(terms);
        await api.add(id, ['bob', 'computer-easy']);
        return id;
      }
      if (url.includes('token')) return (await ada.createToken('spare')).id;
      const { id } = await ada.createGame({ kind: 'battleship', opponent: 'bob' });
      if (/rematch|review/.test(url)) await bob.act(id, { type: 'resign' });
      return id;
    },
  };
}
