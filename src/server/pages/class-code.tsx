import type { FastifyReply } from 'fastify';
import { classTaughtBy } from '../../classes/access.ts';
import { Enrolment } from '../../protocol/class.ts';
import { ById } from '../../protocol/common.ts';
import { makeParser } from '../../protocol/parse.ts';
import { findStanding } from '../../store/classes.ts';
import type { StoredCode } from '../../store/join-codes.ts';
import { ClassCode, JoinClass } from '../../web/classes/code.tsx';
import type { Fields } from '../../web/fields/fields.ts';
import { userOf } from '../callers.ts';
import { joinByCode, openCode } from '../class-actions.ts';
import type { App } from '../http.ts';
import { joinPath } from '../join-codes.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { refusalOf } from './forms.ts';
import { answerIntent, formById, type Intents } from './intents.ts';
import type { JoinHandler } from './join-handler.ts';
import { sendPage } from './render.tsx';

const parseEnrolment = makeParser(Enrolment, 'The form');

export function classCodePage(app: App, parlour: Parlour): void {
  const { enrolments, joinCodes, database } = parlour;

  const send = async (reply: FastifyReply, id: string, error?: string): Promise<FastifyReply> => {
    const of = await classTaughtBy(database.sql, userOf(reply.request), id);
    const isOpen = !of.archived && (await joinCodes.current({ sort: 'class', id }));
    const code = isOpen ? await openCode(parlour, reply.request, id) : null;
    const content = <ClassCode of={of} code={code} error={error} />;
    return sendPage(reply, { title: `Join ${of.name}`, content });
  };

  app.get('/classes/:id/code', { schema: { params: ById } }, (request, reply) =>
    send(reply, request.params.id),
  );

  app.post('/classes/:id/code', formById, (request, reply) => {
    const [user, { id }] = [userOf(request), request.params];
    const here = `/classes/${id}/code`;
    const open = (): Promise<string> => openCode(parlour, request, id).then(() => here);
    const intents: Intents = {
      open,
      renew: () => enrolments.closeCode(user, id).then(open),
      close: () => enrolments.closeCode(user, id).then(() => here),
    };
    return answerIntent(reply, request.body.intent, intents, (error) => send(reply, id, error));
  });
}

export const joinClassPage: JoinHandler = { show, submit };

async function show(
  { enrolments, database }: Parlour,
  reply: FastifyReply,
  code: StoredCode,
  draft?: { error: string; typed: Fields },
): Promise<FastifyReply> {
  const of = await enrolments.invitation(code.id);
  const caller = reply.request.login?.user;
  const user = caller?.role === 'guest' ? undefined : caller;
  if (user && (await findStanding(database.sql, of.id, user.id))) {
    return reply.redirect(`/classes/${of.id}`, 303);
  }
  const content = <JoinClass of={of} user={user} action={joinPath(code)} {...draft} />;
  return sendPage(reply, { title: `Join ${of.name}`, content });
}

async function submit(
  parlour: Parlour,
  reply: FastifyReply,
  code: StoredCode,
  typed: Fields,
): Promise<FastifyReply> {
  const { realName = '', username, password = '' } = typed;
  const refusal = await refusalOf(() => {
    const enrolment = parseEnrolment({
      ...(realName.trim() !== '' && { realName }),
      ...(username !== undefined && { account: { username, password } }),
    });
    return joinByCode(parlour, reply, code, enrolment);
  });
  if (!refusal) return reply.redirect(`/classes/${code.id}`, 303);
  return show(parlour, withStatus(reply, refusal), code, { error: refusal.detail, typed });
}
