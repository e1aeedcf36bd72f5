import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { ById } from '../../protocol/common.ts';
import { makeParser } from '../../protocol/parse.ts';
import { malformed, refused } from '../../protocol/problem.ts';
import { Corner, NewEntrants, NewTournament } from '../../protocol/tournament.ts';
import type { User } from '../../store/users.ts';
import { rollCall } from '../../tournaments/roll-call.ts';
import { AdminLink } from '../../web/admin/parts.tsx';
import type { Fields } from '../../web/fields/fields.ts';
import { Island } from '../../web/island.tsx';
import { isTwoPlayer } from '../../web/kind-info.ts';
import type { Intent } from '../../web/tournaments/controls.tsx';
import { TournamentList } from '../../web/tournaments/list.tsx';
import { NewTournamentForm, newTournamentIn } from '../../web/tournaments/new-tournament.tsx';
import { refreshFor } from '../../web/tournaments/own-entry.tsx';
import { type TournamentProps, TournamentView } from '../../web/tournaments/tournament.tsx';
import { sharedOriginOf } from '../addresses.ts';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { anyForm, Form, Paging, refusalOf } from './forms.ts';
import { posterFor } from './invitation.tsx';
import { kindInfosOf } from './kind-info.ts';
import { sendPage } from './render.tsx';

const parseNewTournament = makeParser(NewTournament, 'The form');
const parseNewEntrants = makeParser(NewEntrants, 'The form');
const config = { guests: 'tournament' } as const;
const reported = ['add', 'remove'] as const;
const querystring = Type.Object({ ...Corner.properties, done: Type.Optional(Type.Enum(reported)) });

export function tournamentPages(app: App, parlour: Parlour): void {
  listPage(app, parlour);
  tournamentPage(app, parlour);
}

function listPage(app: App, parlour: Parlour): void {
  const { tournaments, results, time } = parlour;
  const kinds = kindInfosOf(parlour.kinds).filter(isTwoPlayer);
  const send = async (
    reply: FastifyReply,
    { before, ...draft }: { before?: string; values?: Fields; error?: string },
  ): Promise<FastifyReply> => {
    const page = await results.list({ before, limit: 10 });
    const content = (
      <div class="stack">
        <h1>Tournaments</h1>
        <div class="columns tournament-lobby">
          <TournamentList {...page} kinds={kinds} now={time.now()} />
          {kinds.length > 0 && <NewTournamentForm {...draft} kinds={kinds} />}
        </div>
      </div>
    );
    return sendPage(reply, {
      title: 'Tournaments',
      kinds: parlour.kinds,
      content,
    });
  };

  app.get('/tournaments', { schema: { querystring: Paging } }, (request, reply) =>
    send(reply, { before: request.query.before }),
  );

  app.post('/tournaments', anyForm, async (request, reply) => {
    let id = '';
    const refusal = await refusalOf(async () => {
      const body = parseNewTournament(newTournamentIn(request.body, kinds));
      id = await tournaments.create(userOf(request), body);
    });
    if (!refusal) return reply.redirect(`/tournaments/${id}`, 303);
    return send(withStatus(reply, refusal), { values: request.body, error: refusal.detail });
  });
}

function tournamentPage(app: App, parlour: Parlour): void {
  const { attendance, tournaments, results } = parlour;
  const kinds = kindInfosOf(parlour.kinds).filter(isTwoPlayer);
  const send = async (
    reply: FastifyReply,
    id: string,
    corner: Corner,
    outcome: Pick<TournamentProps, 'error' | 'typed' | 'done'>,
  ): Promise<FastifyReply> => {
    const user = userOf(reply.request);
    await attendance.look(user, await results.tournament(id));
    const tournament = await results.tournament(id);
    const isHost = tournament.status === 'open' && tournament.organiser.username === user.username;
    const props: TournamentProps = {
      tournament,
      crosstable: await results.crosstable(id, corner),
      roll: await rollCall(parlour, id, user),
      kinds,
      username: user.username,
      origin: sharedOriginOf(reply.request),
      poster: isHost ? await posterFor(parlour, reply.request, { sort: 'tournament', id }) : null,
      ...outcome,
    };
    const content = (
      <>
        <Island props={props}>
          <TournamentView {...props} />
        </Island>
        {user.role === 'admin' && (
          <AdminLink href={`/admin/tournaments/${id}`}>Cancel or delete this tournament…</AdminLink>
        )}
      </>
    );
    const refresh = refreshFor(props.tournament, user.username);
    return sendPage(reply, { title: props.tournament.name, entry: 'tournament', refresh, content });
  };

  const deeds: Record<Intent, (id: string, user: User, fields: Fields) => Promise<void>> = {
    join: (id, user) => tournaments.enter(id, user),
    leave: (id, user) => tournaments.remove(id, user, user.username),
    add: (id, user, { usernames = '' }) => tournaments.enter(id, user, namesIn(usernames)),
    remove: (id, user, { username = '' }) => tournaments.remove(id, user, username),
    async start(id, user, { missing: warnedOf }) {
      const { entrants } = await rollCall(parlour, id, user);
      if (entrants.filter(({ missing }) => missing).length > Number(warnedOf)) {
        const detail =
          'Not started: more entrants are missing than the page showed. Check them, and press Start again.';
        throw refused('entrants-missing', detail);
      }
      await tournaments.start(id, user);
    },
    cancel: (id, user) => tournaments.cancel(id, user),
  };

  app.get(
    '/tournaments/:id',
    { config, schema: { params: ById, querystring } },
    (request, reply) => {
      const { done, ...corner } = request.query;
      return send(reply, request.params.id, corner, { done });
    },
  );

  app.post(
    '/tournaments/:id',
    { config, schema: { params: ById, body: Form } },
    async (request, reply) => {
      const { params, body } = request;
      const deed = Object.entries(deeds).find(([intent]) => intent === body.intent)?.[1];
      if (!deed) throw malformed(`intent must be one of: ${Object.keys(deeds).join(', ')}`);
      const refusal = await refusalOf(() => deed(params.id, userOf(request), body));
      // A guest who has left can no longer see the page.
      if (!refusal && body.intent === 'leave' && userOf(request).role === 'guest')
        return reply.redirect('/', 303);
      const done = reported.find((intent) => intent === body.intent);
      const report = done ? `?done=${done}#organiser` : '';
      if (!refusal) return reply.redirect(`/tournaments/${params.id}${report}`, 303);
      const outcome = { error: refusal.detail, typed: body.usernames };
      return send(withStatus(reply, refusal), params.id, {}, outcome);
    },
  );
}

/** Names as they are typed, or pasted from a spreadsheet. */
function namesIn(text: string): string[] | undefined {
  return parseNewEntrants({ usernames: text.match(/[^\s,;"]+/g) ?? [] }).usernames;
}
