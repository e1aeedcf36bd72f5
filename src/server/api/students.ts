import { Type } from 'typebox';
import { studentsCsv } from '../../classes/csv.ts';
import { InClass, Roster, Slip, SlipOrder, Student, StudentChange } from '../../protocol/class.ts';
import { ById, NoContent } from '../../protocol/common.ts';
import { loginOf, userOf } from '../callers.ts';
import { CsvFile, sendCsv } from '../csv-download.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { issuerOf } from '../slip-issuer.ts';

const tags = ['Classes'];
const done = { 204: NoContent };
const aboutSlips = {
  tags,
  params: ById,
  response: { 200: Type.Object({ slips: Type.Array(Slip) }) },
};

export function studentRoutes(app: App, parlour: Parlour): void {
  const { classes, students, removals } = parlour;
  slipRoutes(app, parlour);

  app.get(
    '/classes/:id/students',
    {
      schema: {
        tags,
        operationId: 'listStudents',
        summary: "A class's students and who is there, for its teachers",
        params: ById,
        response: { 200: Roster },
      },
    },
    (request) => students.roster(userOf(request), request.params.id),
  );

  app.get(
    '/classes/:id/students.csv',
    {
      schema: {
        tags,
        operationId: 'studentsCsv',
        summary: "A class's students, for a spreadsheet",
        params: ById,
        response: { 200: CsvFile },
      },
    },
    async (request, reply) => {
      const [user, { id }] = [userOf(request), request.params];
      const file = studentsCsv(await students.list(user, id));
      return sendCsv(reply, (await classes.get(user, id)).name, 'students', file);
    },
  );

  app.patch(
    '/classes/:id/students/:username',
    {
      schema: {
        tags,
        operationId: 'changeStudent',
        summary: "Correct a student's real name, or rename a managed account",
        params: InClass,
        body: StudentChange,
        response: { 200: Student },
      },
    },
    (request) => {
      const { id, username } = request.params;
      return students.change(userOf(request), id, username, request.body);
    },
  );

  app.delete(
    '/classes/:id/students/:username',
    {
      schema: {
        tags,
        operationId: 'removeStudent',
        summary:
          'Remove a student and their marks, and a managed account that has no place or marks in another class',
        params: InClass,
        response: done,
      },
    },
    async (request, reply) => {
      await removals.removeStudent(userOf(request), request.params.id, request.params.username);
      return reply.code(204).send(null);
    },
  );
}

function slipRoutes(app: App, { slips }: Parlour): void {
  app.get(
    '/classes/:id/slips',
    {
      schema: {
        ...aboutSlips,
        operationId: 'listSlips',
        summary: 'The login slips that this session or token has made in the last week',
      },
    },
    async (request) => ({ slips: await slips.list(issuerOf(request), request.params.id) }),
  );

  app.post(
    '/classes/:id/slips',
    {
      schema: {
        ...aboutSlips,
        operationId: 'issueSlips',
        summary: 'Make login slips, each of which ends its student’s older logins',
        body: SlipOrder,
      },
    },
    async (request) => {
      await slips.issue(issuerOf(request), request.params.id, request.body);
      return { slips: await slips.list(issuerOf(request), request.params.id) };
    },
  );

  app.post(
    '/classes/:id/students/:username/slip',
    {
      schema: {
        ...aboutSlips,
        operationId: 'reissueSlip',
        summary: 'Replace a lost slip, and end every login of its account',
        params: InClass,
      },
    },
    async (request) => {
      const { id, username } = request.params;
      await slips.reissue(issuerOf(request), id, username);
      return { slips: await slips.list(issuerOf(request), id, username) };
    },
  );

  app.delete(
    '/classes/:id/slips',
    {
      schema: {
        ...aboutSlips,
        operationId: 'forgetSlips',
        summary: 'Stop showing the slips that this session or token has made. They go on working',
        response: done,
      },
    },
    async (request, reply) => {
      await slips.forget(loginOf(request), request.params.id);
      return reply.code(204).send(null);
    },
  );
}
