import type { FastifyReply } from 'fastify';
import type { JSX } from 'preact';
import { checkNotArchived, classOf, classTaughtBy } from '../../classes/access.ts';
import {
  AssignmentChange,
  ExtraAttempts,
  NewAssignment,
  Submission,
} from '../../protocol/assignment.ts';
import type { Class } from '../../protocol/class.ts';
import { ById } from '../../protocol/common.ts';
import { makeParser } from '../../protocol/parse.ts';
import type { User } from '../../store/users.ts';
import { type AssignmentProps, AssignmentView } from '../../web/assignments/assignment.tsx';
import { AttemptView } from '../../web/assignments/attempt.tsx';
import { GradebookView } from '../../web/assignments/gradebook.tsx';
import { AssignmentList } from '../../web/assignments/list.tsx';
import {
  isAssignable,
  NewAssignmentForm,
  newAssignmentIn,
} from '../../web/assignments/new-assignment.tsx';
import { changeIn } from '../../web/assignments/settings.tsx';
import { isActive } from '../../web/assignments/wording.ts';
import { ClassHeading } from '../../web/classes/heading.tsx';
import type { Fields } from '../../web/fields/fields.ts';
import { Island } from '../../web/island.tsx';
import { userOf } from '../callers.ts';
import { startersOf } from '../examples.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { originOf, refusalOf } from './forms.ts';
import { answerIntent, formById, type Intents } from './intents.ts';
import { kindInfosOf } from './kind-info.ts';
import { sendPage } from './render.tsx';

const parseNewAssignment = makeParser(NewAssignment, 'The form');
const parseChange = makeParser(AssignmentChange, 'The form');
const parseSubmission = makeParser(Submission, 'The form');
const parseGrant = makeParser(ExtraAttempts, 'The form');
const byId = { schema: { params: ById } };
const REFRESH_SECONDS = 10;

export function assignmentPages(app: App, parlour: Parlour): void {
  newAssignmentPage(app, parlour);
  assignmentPage(app, parlour);
  attemptPage(app, parlour);
  gradebookPage(app, parlour);
}

/** For the page of a class that the user teaches or has joined. */
export async function assignmentsSection(
  { kinds, marks, time }: Parlour,
  user: User,
  of: Class,
): Promise<JSX.Element> {
  const gradebook = await marks.ofClass(user, of.id);
  return <AssignmentList {...gradebook} of={of} kinds={kindInfosOf(kinds)} now={time.now()} />;
}

function newAssignmentPage(app: App, parlour: Parlour): void {
  const kinds = kindInfosOf(parlour.kinds).filter(isAssignable);
  const send = async (
    reply: FastifyReply,
    id: string,
    draft?: { values: Fields; error: string },
  ): Promise<FastifyReply> => {
    const of = await classTaughtBy(parlour.database.sql, userOf(reply.request), id);
    checkNotArchived(of);
    const title = 'New assignment';
    const content = (
      <div class="stack class-page">
        <ClassHeading of={of} title={title} />
        <NewAssignmentForm {...draft} classId={id} kinds={kinds} />
      </div>
    );
    return sendPage(reply, { title, entry: 'deadline', kinds: parlour.kinds, content });
  };

  app.get('/classes/:id/assignments', byId, (request, reply) => send(reply, request.params.id));

  app.post('/classes/:id/assignments', formById, async (request, reply) => {
    const { params, body } = request;
    let id = '';
    const refusal = await refusalOf(async () => {
      const terms = parseNewAssignment(newAssignmentIn(body, kinds));
      ({ id } = await parlour.assignments.create(userOf(request), params.id, terms));
    });
    if (!refusal) return reply.redirect(`/assignments/${id}`, 303);
    return send(withStatus(reply, refusal), params.id, { values: body, error: refusal.detail });
  });
}

function assignmentPage(app: App, parlour: Parlour): void {
  const { assignments, attempts } = parlour;
  const kinds = kindInfosOf(parlour.kinds);
  const send = async (
    reply: FastifyReply,
    id: string,
    refused?: Pick<AssignmentProps, 'error' | 'typed'>,
  ): Promise<FastifyReply> => {
    const user = userOf(reply.request);
    const marks = await parlour.marks.ofAssignment(user, id);
    const of = await classOf(parlour.database.sql, user, marks.assignment.classId);
    const starters = startersOf(
      app,
      kinds.filter((kind) => kind.id === marks.assignment.kind),
    );
    const props = { of, marks, kinds, starters, origin: originOf(reply.request), ...refused };
    const content = (
      <Island props={props}>
        <AssignmentView {...props} />
      </Island>
    );
    // A teacher may be typing.
    const isWatching = of.standing === 'student' && marks.students[0]?.attempts.some(isActive);
    const refresh = isWatching ? REFRESH_SECONDS : undefined;
    return sendPage(reply, { title: marks.assignment.name, entry: 'assignment', refresh, content });
  };

  app.get('/assignments/:id', byId, (request, reply) => send(reply, request.params.id));

  app.post('/assignments/:id', formById, (request, reply) => {
    const [user, { id }, fields] = [userOf(request), request.params, request.body];
    const intents: Intents = {
      async submit() {
        const { number } = parseSubmission({ number: Number(fields.number) });
        return `/attempts/${await attempts.submit(user, id, number)}`;
      },
      async grant() {
        const { extraAttempts } = parseGrant({ extraAttempts: Number(fields.extraAttempts) });
        await assignments.grant(user, id, fields.username ?? '', extraAttempts);
        return `/assignments/${id}`;
      },
      async change() {
        await assignments.change(user, id, parseChange(changeIn(fields)));
        return `/assignments/${id}`;
      },
      delete: async () => `/classes/${await assignments.delete(user, id)}`,
    };
    const typed = fields.intent === 'change' ? fields : undefined;
    return answerIntent(reply, fields.intent, intents, (error) =>
      send(reply, id, { error, typed }),
    );
  });
}

function attemptPage(app: App, { attempts, marks }: Parlour): void {
  app.get('/attempts/:id', byId, async (request, reply) => {
    const attempt = await marks.ofAttempt(userOf(request), request.params.id);
    const content = (
      <Island props={{ attempt }}>
        <AttemptView attempt={attempt} />
      </Island>
    );
    const title = `Attempt ${attempt.number} · ${attempt.assignment.name}`;
    const refresh = isActive(attempt) ? REFRESH_SECONDS : undefined;
    return sendPage(reply, { title, entry: 'attempt', refresh, content });
  });

  app.post('/attempts/:id/stop', byId, async (request, reply) => {
    await attempts.stop(userOf(request), request.params.id);
    return reply.redirect(`/attempts/${request.params.id}`, 303);
  });
}

function gradebookPage(app: App, { database, marks }: Parlour): void {
  app.get('/classes/:id/gradebook', byId, async (request, reply) => {
    const of = await classTaughtBy(database.sql, userOf(request), request.params.id);
    const props = { classId: of.id, gradebook: await marks.ofClass(userOf(request), of.id) };
    const content = (
      <div class="stack class-page">
        <ClassHeading of={of} title="Gradebook" />
        <Island props={props}>
          <GradebookView {...props} />
        </Island>
      </div>
    );
    return sendPage(reply, { title: `Gradebook · ${of.name}`, entry: 'gradebook', content });
  });
}
