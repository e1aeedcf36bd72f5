import type { FastifyReply } from 'fastify';
import type { JSX } from 'preact';
import { Type } from 'typebox';
import { LogFilter, type PasswordReset, UserChange, UserFilter } from '../../protocol/admin.ts';
import { parseOwnJson } from '../../protocol/json.ts';
import { makeParser } from '../../protocol/parse.ts';
import { malformed } from '../../protocol/problem.ts';
import type { User } from '../../store/users.ts';
import { Log } from '../../web/admin/log.tsx';
import { ManageGame, ManageTournament } from '../../web/admin/moderation.tsx';
import { Overview, Welcome } from '../../web/admin/overview.tsx';
import { userPath } from '../../web/admin/parts.tsx';
import { ManageUser } from '../../web/admin/user.tsx';
import type { Fields } from '../../web/fields/fields.ts';
import { profilePath } from '../../web/player-name.tsx';
import { forAdmins } from '../api/admin.ts';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { Form, refusalOf } from './forms.ts';
import { sendPage } from './render.tsx';
import { keepForNextPage, takeKept } from './shown-once.ts';

const RESET_COOKIE = 'parlour_reset';

/** What the next page says, by the intent of the form that led to it. */
const reports = new Map([
  ['role', 'The role has been set.'],
  ['rename', 'Renamed. Tell them the new name.'],
  ['suspend', 'The account is suspended.'],
  ['reinstate', 'The account works again.'],
  ['remove', 'The account has been removed.'],
  ['void', 'The game has been voided.'],
  ['void-score', 'The score has been voided.'],
  ['cancel', 'The tournament has been cancelled.'],
  ['delete', 'The tournament has been deleted.'],
]);

const Report = Type.Object({ done: Type.Optional(Type.String()) });
const parseChange = makeParser(UserChange, 'The form');

/** Does a form's work. Gives the path to go to, if that is not the form's own page. */
type Deed = (by: User, id: string, fields: Fields, reply: FastifyReply) => Promise<unknown>;

interface Subject {
  title: string;
  show(
    id: string,
    outcome: { done?: string; error?: string },
    reply: FastifyReply,
  ): Promise<JSX.Element>;
  deeds: Record<string, Deed>;
}

export function adminPages(app: App, parlour: Parlour): void {
  forAdmins(app, (scope) => {
    overviewPages(scope, parlour);
    subjectPage(scope, '/admin/users', userSubject(parlour));
    subjectPage(scope, '/admin/games', gameSubject(parlour));
    subjectPage(scope, '/admin/tournaments', tournamentSubject(parlour));
  });
}

function overviewPages(app: App, { admin, results, time }: Parlour): void {
  const { search, only, after } = UserFilter.properties;
  const anyone = Type.Optional(Type.Enum([...only.enum, '']));
  const querystring = Type.Object({ ...Report.properties, search, only: anyone, after });

  app.get('/admin', { schema: { querystring } }, async (request, reply) => {
    const { done = '', only, ...rest } = request.query;
    const filter = { ...rest, only: only === '' ? undefined : only };
    const content = (
      <Overview
        filter={filter}
        people={await admin.people.search({ ...filter, limit: 15 })}
        tournaments={(await results.list({ limit: 5 })).tournaments}
        log={await admin.log.page({ limit: 5 })}
        canBackUp={admin.backups.isPossible}
        now={time.now()}
        done={done === 'claim' ? <Welcome /> : reports.get(done)}
      />
    );
    return sendPage(reply, { title: 'Admin', content });
  });

  app.get('/admin/log', { schema: { querystring: LogFilter } }, async (request, reply) => {
    const content = <Log {...await admin.log.page(request.query)} now={time.now()} />;
    return sendPage(reply, { title: 'Admin log', content });
  });
}

/** The page about one user, game or tournament, whose forms all post back to it. */
function subjectPage(app: App, folder: string, subject: Subject): void {
  const { title, deeds } = subject;
  const params = Type.Object({ id: Type.String() });

  app.get(`${folder}/:id`, { schema: { params, querystring: Report } }, async (request, reply) => {
    const done = reports.get(request.query.done ?? '');
    return sendPage(reply, {
      title,
      content: await subject.show(request.params.id, { done }, reply),
    });
  });

  app.post(`${folder}/:id`, { schema: { params, body: Form } }, async (request, reply) => {
    const { id } = request.params;
    const { intent = '', ...fields } = request.body;
    const deed = new Map(Object.entries(deeds)).get(intent);
    if (!deed) throw malformed(`intent must be one of: ${Object.keys(deeds).join(', ')}`);
    let next = `${folder}/${encodeURIComponent(id)}`;
    const refusal = await refusalOf(async () => {
      const path = await deed(userOf(request), id, fields, reply);
      if (typeof path === 'string') next = path;
    });
    if (!refusal) return reply.redirect(`${next}?done=${intent}`, 303);
    const content = await subject.show(id, { error: refusal.detail }, reply);
    return sendPage(withStatus(reply, refusal), { title, content });
  });
}

function userSubject({ admin: { people } }: Parlour): Subject {
  const change: Deed = async (by, name, fields) => {
    const { username, role } = await people.change(by, name, parseChange(fields));
    const hasSteppedDown = name === by.username && role !== 'admin';
    return hasSteppedDown ? profilePath(username) : userPath(username);
  };
  return {
    title: 'Manage an account',
    async show(name, outcome, reply) {
      const user = await people.named(name);
      const kept = takeKept(reply, RESET_COOKIE);
      const reset = kept === null ? undefined : parseOwnJson<PasswordReset>(kept);
      const isSelf = user.username === userOf(reply.request).username;
      return <ManageUser {...outcome} user={user} isSelf={isSelf} reset={reset} />;
    },
    deeds: {
      role: change,
      rename: change,
      suspend: (by, name) => people.change(by, name, { suspended: true }),
      reinstate: (by, name) => people.change(by, name, { suspended: false }),
      async password(by, name, _fields, reply) {
        keepForNextPage(reply, RESET_COOKIE, JSON.stringify(await people.resetPassword(by, name)));
      },
      remove: (by, name) => people.remove(by, name).then(() => '/admin'),
    },
  };
}

function gameSubject({ admin: { moderation } }: Parlour): Subject {
  return {
    title: 'Manage a game',
    show: async (id, outcome) => <ManageGame {...outcome} game={await moderation.brief(id)} />,
    deeds: {
      void: (by, id) => moderation.voidGame(by, id).then(() => '/admin'),
      'void-score': (by, id) => moderation.voidScore(by, id),
    },
  };
}

function tournamentSubject({ admin: { moderation }, results }: Parlour): Subject {
  return {
    title: 'Manage a tournament',
    show: async (id, outcome) => (
      <ManageTournament {...outcome} tournament={await results.tournament(id)} />
    ),
    deeds: {
      cancel: (by, id) => moderation.cancelAnyTournament(by, id),
      delete: (by, id) => moderation.deleteTournament(by, id).then(() => '/admin'),
    },
  };
}
