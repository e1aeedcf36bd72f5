import { Type } from 'typebox';
import {
  Assignment,
  AssignmentChange,
  AssignmentList,
  Attempt,
  ExtraAttempts,
  Gradebook,
  Marks,
  NewAssignment,
  Submission,
} from '../../protocol/assignment.ts';
import { ById, NoContent } from '../../protocol/common.ts';
import { userOf } from '../callers.ts';
import { CsvFile, sendCsv } from '../csv-download.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const about = { tags: ['Assignments'], params: ById };
const config = { onlooker: true } as const;

export function assignmentRoutes(app: App, parlour: Parlour): void {
  settingRoutes(app, parlour);
  attemptRoutes(app, parlour);
  markRoutes(app, parlour);
}

function settingRoutes(app: App, { assignments }: Parlour): void {
  app.post(
    '/classes/:id/assignments',
    {
      schema: {
        ...about,
        operationId: 'createAssignment',
        summary: 'Set an assignment for a class that the caller teaches',
        body: NewAssignment,
        response: { 201: Assignment },
      },
    },
    async (request, reply) => {
      const created = await assignments.create(userOf(request), request.params.id, request.body);
      return reply.code(201).send(created);
    },
  );

  app.get(
    '/classes/:id/assignments',
    {
      schema: {
        ...about,
        operationId: 'listAssignments',
        summary: "A class's assignments, oldest first",
        response: { 200: AssignmentList },
      },
    },
    async (request) => ({
      assignments: await assignments.list(userOf(request), request.params.id),
    }),
  );

  app.patch(
    '/assignments/:id',
    {
      schema: {
        ...about,
        operationId: 'changeAssignment',
        summary: 'Change its name, its deadline or its number of attempts',
        body: AssignmentChange,
        response: { 200: Assignment },
      },
    },
    (request) => assignments.change(userOf(request), request.params.id, request.body),
  );

  app.delete(
    '/assignments/:id',
    {
      schema: {
        ...about,
        operationId: 'deleteAssignment',
        summary: 'Delete an assignment and its marks',
        response: { 204: NoContent },
      },
    },
    async (request, reply) => {
      await assignments.delete(userOf(request), request.params.id);
      return reply.code(204).send(null);
    },
  );

  app.put(
    '/assignments/:id/students/:username',
    {
      schema: {
        ...about,
        operationId: 'grantAttempts',
        summary: 'Set how many extra attempts one student has been granted',
        params: Type.Object({ ...ById.properties, username: Type.String() }),
        body: ExtraAttempts,
        response: { 204: NoContent },
      },
    },
    async (request, reply) => {
      const { id, username } = request.params;
      await assignments.grant(userOf(request), id, username, request.body.extraAttempts);
      return reply.code(204).send(null);
    },
  );
}

function attemptRoutes(app: App, { attempts, marks }: Parlour): void {
  app.post(
    '/assignments/:id/attempts',
    {
      config,
      schema: {
        ...about,
        operationId: 'submit',
        summary: "Begin an attempt, which the caller's connected program then plays",
        body: Submission,
        response: { 201: Attempt },
      },
    },
    async (request, reply) => {
      const student = userOf(request);
      const id = await attempts.submit(student, request.params.id, request.body.number);
      return reply.code(201).send(await marks.ofAttempt(student, id));
    },
  );

  app.get(
    '/attempts/:id',
    {
      config,
      schema: {
        ...about,
        operationId: 'getAttempt',
        summary: "An attempt and its games, for its student and the class's teachers",
        response: { 200: Attempt },
      },
    },
    (request) => marks.ofAttempt(userOf(request), request.params.id),
  );

  app.post(
    '/attempts/:id/stop',
    {
      schema: {
        ...about,
        operationId: 'stopAttempt',
        summary: 'Give up the rest of an attempt. It keeps what it has earned',
        response: { 204: NoContent },
      },
    },
    async (request, reply) => {
      await attempts.stop(userOf(request), request.params.id);
      return reply.code(204).send(null);
    },
  );
}

function markRoutes(app: App, { assignments, classes, marks }: Parlour): void {
  app.get(
    '/assignments/:id',
    {
      config,
      schema: {
        ...about,
        operationId: 'getAssignment',
        summary: "An assignment, with every student's attempts or, for a student, their own",
        response: { 200: Marks },
      },
    },
    (request) => marks.ofAssignment(userOf(request), request.params.id),
  );

  app.get(
    '/classes/:id/marks',
    {
      schema: {
        ...about,
        operationId: 'getGradebook',
        summary: "Every student's mark for each assignment or, for a student, their own",
        response: { 200: Gradebook },
      },
    },
    (request) => marks.ofClass(userOf(request), request.params.id),
  );

  app.get(
    '/assignments/:id/marks.csv',
    {
      schema: {
        ...about,
        operationId: 'assignmentMarksCsv',
        summary: "One assignment's marks, under the class list's own id columns",
        response: { 200: CsvFile },
      },
    },
    async (request, reply) => {
      const { id, classId, name } = await assignments.get(userOf(request), request.params.id);
      return sendCsv(reply, name, 'marks', await marks.csv(userOf(request), classId, id));
    },
  );

  app.get(
    '/classes/:id/marks.csv',
    {
      schema: {
        ...about,
        operationId: 'classMarksCsv',
        summary: 'The same, with a column for each assignment of a class',
        response: { 200: CsvFile },
      },
    },
    async (request, reply) => {
      const { id, name } = await classes.get(userOf(request), request.params.id);
      return sendCsv(reply, name, 'marks', await marks.csv(userOf(request), id));
    },
  );
}
