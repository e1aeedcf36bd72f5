import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { Claim, type ClaimProps } from '../../web/admin/claim.tsx';
import { logIn, userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { anyForm, refusalOf } from './forms.ts';
import { sendPage } from './render.tsx';

const config = { anonymous: true } as const;
const querystring = Type.Object({ key: Type.Optional(Type.String()) });

/** The key is in the query, which no log holds. */
export function claimPath(key: string): string {
  return `/admin/claim?key=${key}`;
}

export function firstAdminPage(app: App, parlour: Parlour): void {
  const {
    accounts,
    admin: { firstAdmin },
  } = parlour;
  const send = (reply: FastifyReply, props: ClaimProps): FastifyReply => {
    const content = <Claim {...props} caller={reply.request.login?.user.username} />;
    return sendPage(reply, { title: 'Take charge', content });
  };

  app.get('/admin/claim', { config, schema: { querystring } }, async (request, reply) => {
    const { key = '' } = request.query;
    if (request.login?.user.role === 'admin') return reply.redirect('/admin', 303);
    await firstAdmin.checkKey(key);
    return send(reply, { linkKey: key });
  });

  app.post('/admin/claim', { ...anyForm, config }, async (request, reply) => {
    const { key = '', username = '', password = '', intent } = request.body;
    await firstAdmin.checkKey(key);
    const refusal = await refusalOf(async () => {
      if (intent === 'sign-up') {
        await logIn(parlour, reply, await firstAdmin.signUp(key, { username, password }));
      } else if (intent === 'log-in') {
        const user = await accounts.authenticate({ username, password }, request.ip);
        await firstAdmin.claim(key, user);
        await logIn(parlour, reply, user);
      } else await firstAdmin.claim(key, userOf(request));
    });
    if (!refusal) return reply.redirect('/admin?done=claim', 303);
    return send(withStatus(reply, refusal), {
      linkKey: key,
      typed: username,
      error: refusal.detail,
    });
  });
}
