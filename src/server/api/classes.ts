import { Type } from 'typebox';
import { Class, ClassChange, InClass, NewClass } from '../../protocol/class.ts';
import { ById, NoContent, strict } from '../../protocol/common.ts';
import { Tournament } from '../../protocol/tournament.ts';
import { userOf } from '../callers.ts';
import { enterClass } from '../class-actions.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { enrolmentRoutes } from './enrolments.ts';
import { studentRoutes } from './students.ts';

const tags = ['Classes'];
const aboutOne = { tags, params: ById, response: { 200: Class } };
const done = { 204: NoContent };

export function classRoutes(app: App, parlour: Parlour): void {
  const { classes, removals, results } = parlour;
  studentRoutes(app, parlour);
  enrolmentRoutes(app, parlour);

  app.post(
    '/classes',
    {
      schema: {
        tags,
        operationId: 'createClass',
        summary: 'Create a class, as a teacher',
        body: NewClass,
        response: { 201: Class },
      },
    },
    async (request, reply) => {
      const id = await classes.create(userOf(request), request.body.name);
      return reply.code(201).send(await classes.get(userOf(request), id));
    },
  );

  app.get(
    '/classes',
    {
      schema: {
        tags,
        operationId: 'listClasses',
        summary: 'The classes that the caller teaches, has joined or is invited to',
        response: { 200: Type.Object({ classes: Type.Array(Class) }) },
      },
    },
    async (request) => ({ classes: await classes.list(userOf(request)) }),
  );

  app.get(
    '/classes/:id',
    { schema: { ...aboutOne, operationId: 'getClass', summary: "One of the caller's classes" } },
    (request) => classes.get(userOf(request), request.params.id),
  );

  app.patch(
    '/classes/:id',
    {
      schema: {
        ...aboutOne,
        operationId: 'changeClass',
        summary: 'Rename a class, archive it or bring it back',
        body: ClassChange,
      },
    },
    async (request) => {
      await classes.change(userOf(request), request.params.id, request.body);
      return classes.get(userOf(request), request.params.id);
    },
  );

  app.delete(
    '/classes/:id',
    {
      schema: {
        ...aboutOne,
        operationId: 'deleteClass',
        summary: 'Delete a class, and the accounts that it manages and that are in no other',
        querystring: Type.Object({ keepAccounts: Type.Optional(Type.Boolean()) }, strict),
        response: done,
      },
    },
    async (request, reply) => {
      await removals.deleteClass(userOf(request), request.params.id, request.query.keepAccounts);
      return reply.code(204).send(null);
    },
  );

  for (const [method, deed, summary] of [
    ['PUT', 'addTeacher', 'Let another teacher teach the class'],
    ['DELETE', 'removeTeacher', 'Take a teacher off the class, unless they are its last'],
  ] as const) {
    app.route({
      method,
      url: '/classes/:id/teachers/:username',
      schema: { tags, operationId: deed, summary, params: InClass, response: done },
      async handler(request, reply) {
        await classes[deed](userOf(request), request.params.id, request.params.username);
        return reply.code(204).send(null);
      },
    });
  }

  app.put(
    '/classes/:id/tournaments/:tournamentId',
    {
      schema: {
        tags,
        operationId: 'enterClass',
        summary: 'Enter every student in a tournament that the caller organises',
        params: Type.Object({ ...ById.properties, tournamentId: Type.String() }),
        response: { 200: Tournament },
      },
    },
    async (request) => {
      const { id, tournamentId } = request.params;
      await enterClass(parlour, userOf(request), id, tournamentId);
      return results.tournament(tournamentId);
    },
  );
}
