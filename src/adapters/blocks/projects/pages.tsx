import multipart from '@fastify/multipart';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { makeParser } from '../../../protocol/parse.ts';
import { malformed } from '../../../protocol/problem.ts';
import { MOST_FILE_BYTES } from '../../../protocol/project-limits.ts';
import { ProjectName } from '../../../protocol/project.ts';
import { userOf } from '../../../server/callers.ts';
import type { App } from '../../../server/http.ts';
import { anyForm, refusalOf } from '../../../server/pages/forms.ts';
import { answerIntent } from '../../../server/pages/intents.ts';
import { kindInfosOf } from '../../../server/pages/kind-info.ts';
import { sendPage } from '../../../server/pages/render.tsx';
import type { Parlour } from '../../../server/parlour.ts';
import { withStatus } from '../../../server/problems.ts';
import { ProjectList } from './list.tsx';
import { PROJECTS_PATH } from './paths.ts';
import { Projects } from './projects.ts';
import { readProjectFile } from './read-file.ts';

const parseName = makeParser(ProjectName, 'The form');
const Whose = Type.Object({ user: Type.Optional(Type.String()) });

export function projectPages(app: App, parlour: Parlour): void {
  const projects = new Projects(parlour);

  const sendList = async (
    reply: FastifyReply,
    { user, error }: { user?: string; error?: string },
  ): Promise<FastifyReply> => {
    const viewer = userOf(reply.request);
    const owner = user ? await parlour.accounts.named(user) : viewer;
    const student = owner.id === viewer.id ? undefined : owner.username;
    const content = (
      <ProjectList
        {...{ student, error }}
        account={viewer.id}
        projects={await projects.list(viewer, owner)}
        kinds={kindInfosOf(parlour.kinds)}
        now={parlour.time.now()}
      />
    );
    return student
      ? sendPage(reply, { title: `${student}’s projects`, content })
      : sendPage(reply, { title: 'My projects', entry: 'projects', content });
  };

  app.get(PROJECTS_PATH, { schema: { querystring: Whose } }, (request, reply) =>
    sendList(reply, { user: request.query.user }),
  );

  app.post(PROJECTS_PATH, anyForm, (request, reply) => {
    const user = userOf(request);
    const { intent, id = '', name } = request.body;
    const toList = (): string => PROJECTS_PATH;
    const intents = {
      rename: () => projects.rename(user, id, parseName({ name }).name).then(toList),
      copy: () => projects.copy(user, id).then(toList),
      delete: () => projects.delete(user, id).then(toList),
    };
    return answerIntent(reply, intent, intents, (error) => sendList(reply, { error }));
  });

  // A refusal leaves its form's address in the browser, where it may be opened again.
  app.get(`${PROJECTS_PATH}/upload`, (_request, reply) => reply.redirect(PROJECTS_PATH, 303));

  void app.register(async (uploads: App) => {
    // What is cut off at one byte too many is still seen to be too large.
    const limits = { fileSize: MOST_FILE_BYTES + 1, files: 1, fields: 1 };
    await uploads.register(multipart, { limits, throwFileSizeLimit: false });
    uploads.post(`${PROJECTS_PATH}/upload`, async (request, reply) => {
      const refusal = await refusalOf(async () => {
        const file = await uploadedFile(request);
        parlour.limits.projectUploads.spend(userOf(request).id);
        return projects.upload(userOf(request), readProjectFile(file));
      });
      if (!refusal) return reply.redirect(PROJECTS_PATH, 303);
      return sendList(withStatus(reply, refusal), { error: refusal.detail });
    });
  });
}

async function uploadedFile(request: FastifyRequest): Promise<Buffer> {
  try {
    return (await (await request.file())?.toBuffer()) ?? Buffer.alloc(0);
  } catch {
    throw malformed('The upload was cut short, or is not one file. Try again.');
  }
}
