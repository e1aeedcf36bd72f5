import type { Readable } from 'node:stream';
import type { FastifyRequest, onRequestHookHandler } from 'fastify';
import { Type } from 'typebox';
import type { Limit } from '../../../accounts/limits.ts';
import { ById, NoContent } from '../../../protocol/common.ts';
import { Problem } from '../../../protocol/problem.ts';
import { MOST_FILE_BYTES, MOST_WORKSPACE_BYTES } from '../../../protocol/project-limits.ts';
import {
  Project,
  ProjectContent,
  ProjectId,
  ProjectName,
  ProjectSave,
  ProjectSummary,
} from '../../../protocol/project.ts';
import { userOf } from '../../../server/callers.ts';
import { streamed } from '../../../server/fair-requests.ts';
import type { App } from '../../../server/http.ts';
import type { Parlour } from '../../../server/parlour.ts';
import type { User } from '../../../store/users.ts';
import { Projects } from './projects.ts';
import { readProjectFile } from './read-file.ts';
import { fileNameOf, fileTextOf } from './write-file.ts';

const tags = ['Projects in blocks'];
const MOST_SAVE_BYTES = MOST_WORKSPACE_BYTES + 4096;
const account = Type.Optional(
  Type.String({ description: 'The editor’s page names the account that it was opened in' }),
);

export function projectRoutes(app: App, parlour: Parlour): void {
  const projects = new Projects(parlour);

  app.get(
    '/projects',
    {
      schema: {
        tags,
        operationId: 'listProjects',
        summary: "List the caller's projects, or those of a student of theirs",
        querystring: Type.Object({ user: Type.Optional(Type.String()) }),
        response: { 200: Type.Object({ projects: Type.Array(ProjectSummary) }) },
      },
    },
    async (request) => {
      const [viewer, { user }] = [userOf(request), request.query];
      const owner = user ? await parlour.accounts.named(user) : viewer;
      return { projects: await projects.list(viewer, owner) };
    },
  );

  void app.register((uploads: App, _options, done) => {
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser(
      '*',
      { parseAs: 'buffer' },
      (_request: FastifyRequest, file: Buffer) => Promise.resolve(file).then(readProjectFile),
    );
    uploads.post(
      '/projects',
      {
        bodyLimit: MOST_FILE_BYTES,
        onRequest: spending(parlour.limits.projectUploads),
        schema: {
          tags,
          operationId: 'uploadProject',
          summary: "Add a project's file to the caller's projects",
          body: ProjectContent,
          response: { 201: ProjectSummary },
        },
      },
      async (request, reply) =>
        reply.code(201).send(await projects.upload(userOf(request), request.body)),
    );
    done();
  });

  app.get(
    '/projects/:id',
    {
      schema: {
        tags,
        operationId: 'getProject',
        summary: 'Read a project, unless it is still at the revision `known`',
        params: ById,
        querystring: Type.Object({ known: Type.Optional(Type.Integer()), account }),
        response: { 200: Project, 204: Type.Null({ description: 'It has not changed' }) },
      },
    },
    async (request, reply) => {
      const project = await projects.read(
        callerOf(request),
        request.params.id,
        request.query.known,
      );
      return project ? reply.send(project) : reply.code(204).send(null);
    },
  );

  app.put(
    '/projects/:id',
    {
      bodyLimit: MOST_SAVE_BYTES,
      onRequest: spending(parlour.limits.projectSaves),
      schema: {
        tags,
        operationId: 'saveProject',
        summary: 'Save a project, unless it has been changed elsewhere since `revision`',
        params: Type.Object({ id: ProjectId }),
        querystring: Type.Object({ account }),
        body: ProjectSave,
        response: { 200: ProjectSummary },
      },
    },
    (request) => projects.save(callerOf(request), request.params.id, request.body),
  );

  app.patch(
    '/projects/:id',
    {
      schema: {
        tags,
        operationId: 'renameProject',
        summary: 'Rename a project',
        params: ById,
        body: ProjectName,
        response: { 200: ProjectSummary },
      },
    },
    (request) => projects.rename(userOf(request), request.params.id, request.body.name),
  );

  app.delete(
    '/projects/:id',
    {
      schema: {
        tags,
        operationId: 'deleteProject',
        summary: 'Delete a project for good',
        params: ById,
        response: { 204: NoContent },
      },
    },
    async (request, reply) => {
      await projects.delete(userOf(request), request.params.id);
      return reply.code(204).send(null);
    },
  );

  app.post(
    '/projects/:id/copy',
    {
      schema: {
        tags,
        operationId: 'copyProject',
        summary: "Copy a project, the caller's or a student's, to the caller's own",
        params: ById,
        response: { 201: ProjectSummary },
      },
    },
    async (request, reply) =>
      reply.code(201).send(await projects.copy(userOf(request), request.params.id)),
  );

  app.get(
    '/projects/:id/file',
    {
      schema: {
        tags,
        operationId: 'downloadProject',
        summary: 'Download a project as a file',
        params: ById,
        response: { 200: Type.Unsafe<Buffer>(ProjectContent) },
      },
    },
    async (request, reply) => {
      const content = await projects.content(userOf(request), request.params.id);
      const filename = encodeURIComponent(fileNameOf(content));
      return reply
        .type('application/json')
        .header('content-disposition', `attachment; filename*=UTF-8''${filename}`)
        .send(Buffer.from(fileTextOf(content)));
    },
  );

  app.get(
    '/account/projects',
    {
      schema: {
        tags,
        operationId: 'downloadProjects',
        summary: "Download all of the caller's projects",
        response: {
          200: Type.Unsafe<Readable>(Type.Object({ projects: Type.Array(ProjectContent) })),
        },
      },
    },
    async (request, reply) =>
      reply
        .type('application/json')
        .header('content-disposition', 'attachment; filename="parlour-projects.json"')
        .send(streamed(request, archiveText(projects.archive(userOf(request))))),
  );
}

/** A large body is parsed before its request waits for the sender's share of the main thread. */
function spending(limit: Limit): onRequestHookHandler {
  return (request, _reply, done) => {
    limit.spend(userOf(request).id);
    done();
  };
}

/** Tabs share a cookie, so a tab that one pupil left open would save as whoever logs in next. */
function callerOf(request: FastifyRequest<{ Querystring: { account?: string } }>): User {
  const user = userOf(request);
  if ((request.query.account ?? user.id) === user.id) return user;
  throw new Problem(403, 'other-account', 'Someone else has logged in since this page was opened');
}

async function* archiveText(contents: AsyncIterable<ProjectContent>): AsyncGenerator<string> {
  let separator = '';
  yield '{"projects":[';
  for await (const content of contents) {
    yield `${separator}\n${fileTextOf(content)}`;
    separator = ',';
  }
  yield '\n]}\n';
}
