import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { InvitationCard, type InvitationCardProps } from '../../web/join/invitation-card.tsx';
import { LogOutWarning } from '../../web/join/log-out-warning.tsx';
import { Login, type LoginProps } from '../../web/login/login.tsx';
import { logIn, logOut } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { Form, refusalOf } from './forms.ts';
import { invitationAt } from './invitation.tsx';
import { localPath } from './local-path.ts';
import { sendPage } from './render.tsx';

const config = { anonymous: true, guests: true } as const;
const querystring = Type.Object({ next: Type.Optional(Type.Unknown()) });

export function loginPages(app: App, parlour: Parlour): void {
  const { accounts } = parlour;
  const { signUpIsOpen } = accounts;

  const sendLogin = (
    reply: FastifyReply,
    props: Omit<LoginProps, 'signUpIsOpen'>,
    card?: InvitationCardProps,
  ): FastifyReply => {
    const user = reply.request.login?.user;
    const guest = user?.role === 'guest' ? user.username : undefined;
    const content = (
      <>
        {card && <InvitationCard {...card} />}
        <Login {...props} guest={guest} signUpIsOpen={signUpIsOpen} />
      </>
    );
    return sendPage(reply, { title: 'Log in', content });
  };

  app.get('/login', { config, schema: { querystring } }, async (request, reply) => {
    const next = localPath(request.query.next);
    const role = request.login?.user.role;
    if (role && role !== 'guest') return reply.redirect(next, 303);
    const card = await invitationAt(parlour, request, next);
    return sendLogin(reply, { next, isNewcomer: role === 'guest' }, card);
  });

  app.post('/login', { config, schema: { querystring, body: Form } }, async (request, reply) => {
    const { username = '', password = '', intent } = request.body;
    const next = localPath(request.query.next);
    const isNewcomer = intent === 'sign-up';
    const refusal = await refusalOf(async () => {
      const user = await (isNewcomer
        ? accounts.signUp({ username, password }, request.ip, request.login?.user)
        : accounts.authenticate({ username, password }, request.ip));
      await logIn(parlour, reply, user);
    });
    if (!refusal) return reply.redirect(next, 303);
    const draft = { next, username, isNewcomer, error: refusal.detail };
    return sendLogin(withStatus(reply, refusal), draft);
  });

  app.post('/logout', { config, schema: { body: Form } }, async ({ login, body }, reply) => {
    if (login?.user.role === 'guest' && !body.confirmed) {
      return sendPage(reply, {
        title: 'Log out',
        content: <LogOutWarning signUpIsOpen={signUpIsOpen} />,
      });
    }
    await logOut(parlour, reply);
    return reply.redirect('/', 303);
  });
}
