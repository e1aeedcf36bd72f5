import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { Login, type LoginProps } from '../../web/login/login.tsx';
import { logIn, logOut } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { Form, refusalOf } from './forms.ts';
import { localPath } from './local-path.ts';
import { sendPage } from './render.tsx';

const config = { anonymous: true } as const;
const querystring = Type.Object({ next: Type.Optional(Type.Unknown()) });

export function loginPages(app: App, parlour: Parlour): void {
  const { accounts } = parlour;

  const sendLogin = (reply: FastifyReply, props: Omit<LoginProps, 'signUpIsOpen'>): FastifyReply =>
    sendPage(reply, {
      title: 'Log in',
      content: <Login {...props} signUpIsOpen={accounts.signUpIsOpen} />,
    });

  app.get('/login', { config, schema: { querystring } }, (request, reply) => {
    const next = localPath(request.query.next);
    return request.login ? reply.redirect(next, 303) : sendLogin(reply, { next });
  });

  app.post('/login', { config, schema: { querystring, body: Form } }, async (request, reply) => {
    const { username = '', password = '', intent } = request.body;
    const next = localPath(request.query.next);
    const isNewcomer = intent === 'sign-up';
    const refusal = await refusalOf(async () => {
      const user = await (isNewcomer
        ? accounts.signUp({ username, password }, request.ip)
        : accounts.authenticate({ username, password }, request.ip));
      await logIn(parlour, reply, user);
    });
    if (!refusal) return reply.redirect(next, 303);
    const draft = { next, username, isNewcomer, error: refusal.detail };
    return sendLogin(withStatus(reply, refusal), draft);
  });

  app.post('/logout', { config }, async (_request, reply) => {
    await logOut(parlour, reply);
    return reply.redirect('/', 303);
  });
}
