import type { FastifyReply } from 'fastify';
import { classTaughtBy, studentNamed } from '../../classes/access.ts';
import { deletedWith } from '../../classes/removals.ts';
import { InClass, NewClass, StudentChange } from '../../protocol/class.ts';
import { ById } from '../../protocol/common.ts';
import { makeParser } from '../../protocol/parse.ts';
import { malformed } from '../../protocol/problem.ts';
import { findStudents } from '../../store/students.ts';
import { ClassSettings } from '../../web/classes/settings.tsx';
import { StudentPage } from '../../web/classes/student.tsx';
import type { Fields } from '../../web/fields/fields.ts';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { Form } from './forms.ts';
import { answerIntent, formById, type Intents } from './intents.ts';
import { sendPage } from './render.tsx';

const parseName = makeParser(NewClass, 'The form');
const parseStudentChange = makeParser(StudentChange, 'The form');

interface Refused {
  error: string;
  typed: Fields;
}

export function classSettingsPages(app: App, parlour: Parlour): void {
  settingsPage(app, parlour);
  studentPage(app, parlour);
}

function settingsPage(app: App, { classes, removals, database }: Parlour): void {
  const send = async (reply: FastifyReply, id: string, draft?: Refused): Promise<FastifyReply> => {
    const user = userOf(reply.request);
    await classTaughtBy(database.sql, user, id);
    const of = await classes.get(user, id);
    const accounts = await deletedWith(database.sql, id, await findStudents(database.sql, id));
    const content = <ClassSettings of={of} accounts={accounts.length} {...draft} />;
    return sendPage(reply, { title: `Settings of ${of.name}`, content });
  };

  app.get('/classes/:id/settings', { schema: { params: ById } }, (request, reply) =>
    send(reply, request.params.id),
  );

  app.post('/classes/:id/settings', formById, (request, reply) => {
    const [user, { id }, typed] = [userOf(request), request.params, request.body];
    const { name, username = '', confirmation = '', keepAccounts } = typed;
    const [home, here] = [`/classes/${id}`, `/classes/${id}/settings`];
    const intents: Intents = {
      rename: () => classes.change(user, id, parseName({ name })).then(() => home),
      archive: () => classes.change(user, id, { archived: true }).then(() => home),
      restore: () => classes.change(user, id, { archived: false }).then(() => home),
      'add-teacher': () => classes.addTeacher(user, id, username).then(() => here),
      async 'remove-teacher'() {
        await classes.removeTeacher(user, id, username);
        return username === user.username ? '/classes' : here;
      },
      async delete() {
        await classTaughtBy(database.sql, user, id);
        if (confirmation.trim().toLowerCase() !== 'delete') {
          throw malformed('To delete the class, type the word "delete"');
        }
        await removals.deleteClass(user, id, keepAccounts !== undefined);
        return '/classes';
      },
    };
    return answerIntent(reply, typed.intent, intents, (error) => send(reply, id, { error, typed }));
  });
}

function studentPage(app: App, { students, removals, database }: Parlour): void {
  const send = async (
    reply: FastifyReply,
    { id, username }: { id: string; username: string },
    draft?: Refused,
  ): Promise<FastifyReply> => {
    const of = await classTaughtBy(database.sql, userOf(reply.request), id);
    const student = await studentNamed(database.sql, id, username);
    const losesAccount = (await deletedWith(database.sql, id, [student])).length > 0;
    const content = <StudentPage {...{ of, student, losesAccount }} {...draft} />;
    // Not the real name, since a browser's history keeps titles.
    return sendPage(reply, { title: `${student.username} in ${of.name}`, content });
  };

  const url = '/classes/:id/students/:username';
  app.get(url, { schema: { params: InClass } }, (request, reply) => send(reply, request.params));

  app.post(url, { schema: { params: InClass, body: Form } }, (request, reply) => {
    const [user, { id, username }, typed] = [userOf(request), request.params, request.body];
    const roster = `/classes/${id}#students`;
    const intents: Intents = {
      async change() {
        const realName = typed.realName?.trim() === '' ? null : typed.realName;
        const change = parseStudentChange({ username: typed.username ?? username, realName });
        await students.change(user, id, username, change);
        return roster;
      },
      remove: () => removals.removeStudent(user, id, username).then(() => roster),
    };
    return answerIntent(reply, typed.intent, intents, (error) =>
      send(reply, request.params, { error, typed }),
    );
  });
}
