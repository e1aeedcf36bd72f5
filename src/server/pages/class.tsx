import type { FastifyReply } from 'fastify';
import type { JSX } from 'preact';
import type { Class } from '../../protocol/class.ts';
import { ById } from '../../protocol/common.ts';
import { unfinishedOrganisedBy } from '../../store/tournaments.ts';
import type { User } from '../../store/users.ts';
import { ClassPage, EnterTournament, TeacherActions } from '../../web/classes/class.tsx';
import { ClassInvitation, OwnEnrolment, OwnProgram } from '../../web/classes/enrolment.tsx';
import { RosterView } from '../../web/classes/roster.tsx';
import { Island } from '../../web/island.tsx';
import { LocalLinkNote } from '../../web/local-link-note.tsx';
import { sharedOriginOf } from '../addresses.ts';
import { userOf } from '../callers.ts';
import { enterClass } from '../class-actions.ts';
import { startersOf } from '../examples.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { assignmentsSection } from './assignments.tsx';
import { originOf } from './forms.ts';
import { answerIntent, formById } from './intents.ts';
import { kindInfosOf } from './kind-info.ts';
import { sendPage } from './render.tsx';

export function classPage(app: App, parlour: Parlour): void {
  const { classes, students, enrolments, database } = parlour;
  const kinds = kindInfosOf(parlour.kinds);

  const forTeacher = async (user: User, of: Class, origin: string): Promise<JSX.Element> => {
    const props = { of, kinds, initial: await students.roster(user, of.id) };
    const organised = await unfinishedOrganisedBy(database.sql, user.id);
    return (
      <>
        {!of.archived && (
          <LocalLinkNote link={`${origin}/`}>
            Your students cannot reach this server yet.
          </LocalLinkNote>
        )}
        <TeacherActions of={of} />
        <div class="class-work">
          {await assignmentsSection(parlour, user, of)}
          {!of.archived && of.students > 0 && (
            <EnterTournament of={of} open={organised.filter(({ status }) => status === 'open')} />
          )}
        </div>
        <Island props={props}>
          <RosterView {...props} />
        </Island>
      </>
    );
  };

  const send = async (reply: FastifyReply, id: string, error?: string): Promise<FastifyReply> => {
    const user = userOf(reply.request);
    const of = await classes.get(user, id);
    const isTeacher = of.standing === 'teacher';
    const content = (
      <ClassPage of={of} error={error}>
        {isTeacher && (await forTeacher(user, of, sharedOriginOf(reply.request)))}
        {of.standing === 'student' && (
          <>
            {await assignmentsSection(parlour, user, of)}
            <OwnProgram starters={startersOf(app, kinds)} origin={originOf(reply.request)} />
            <OwnEnrolment of={of} />
          </>
        )}
        {of.standing === 'invited' && <ClassInvitation of={of} />}
      </ClassPage>
    );
    return sendPage(reply, { title: of.name, entry: isTeacher ? 'class' : undefined, content });
  };

  app.get('/classes/:id', { schema: { params: ById } }, (request, reply) =>
    send(reply, request.params.id),
  );

  app.post('/classes/:id', formById, (request, reply) => {
    const [user, { id }] = [userOf(request), request.params];
    const { intent, tournamentId = '' } = request.body;
    const intents = {
      accept: () => enrolments.accept(user, id).then(() => `/classes/${id}`),
      leave: () => enrolments.leave(user, id).then(() => '/classes'),
      async enter() {
        await enterClass(parlour, user, id, tournamentId);
        return `/tournaments/${tournamentId}?done=add#organiser`;
      },
    };
    return answerIntent(reply, intent, intents, (error) => send(reply, id, error));
  });
}
