import type { FastifyReply } from 'fastify';
import { hasRole } from '../../accounts/roles.ts';
import { NewClass } from '../../protocol/class.ts';
import { makeParser } from '../../protocol/parse.ts';
import { ClassList } from '../../web/classes/list.tsx';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { classCodePage } from './class-code.tsx';
import { classSettingsPages } from './class-settings.tsx';
import { classPage } from './class.tsx';
import { anyForm, refusalOf } from './forms.ts';
import { sendPage } from './render.tsx';
import { slipPages } from './slips.tsx';

const parseNewClass = makeParser(NewClass, 'The form');

export function classPages(app: App, parlour: Parlour): void {
  listPage(app, parlour);
  classPage(app, parlour);
  classSettingsPages(app, parlour);
  classCodePage(app, parlour);
  slipPages(app, parlour);
}

function listPage(app: App, { classes }: Parlour): void {
  const send = async (
    reply: FastifyReply,
    draft?: { name?: string; error: string },
  ): Promise<FastifyReply> => {
    const user = userOf(reply.request);
    const props = { classes: await classes.list(user), mayCreate: hasRole(user, 'teacher') };
    return sendPage(reply, { title: 'Classes', content: <ClassList {...props} {...draft} /> });
  };

  app.get('/classes', (_request, reply) => send(reply));

  app.post('/classes', anyForm, async (request, reply) => {
    let id = '';
    const refusal = await refusalOf(async () => {
      id = await classes.create(userOf(request), parseNewClass(request.body).name);
    });
    if (!refusal) return reply.redirect(`/classes/${id}`, 303);
    return send(withStatus(reply, refusal), { name: request.body.name, error: refusal.detail });
  });
}
