import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { NewToken } from '../../protocol/account.ts';
import { ById } from '../../protocol/common.ts';
import { makeParser } from '../../protocol/parse.ts';
import { Account, type Outcome } from '../../web/account/account.tsx';
import { deleteCaller, loginOf, userOf } from '../callers.ts';
import { startersOf } from '../examples.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { anyForm, originOf, refusalOf } from './forms.ts';
import { sendPage } from './render.tsx';
import { keepForNextPage, takeKept } from './shown-once.ts';

const NEW_TOKEN_COOKIE = 'parlour_new_token';

const parseNewToken = makeParser(NewToken, 'The form');
/** After a change of password: how many tokens it revoked. */
const querystring = Type.Object({ revoked: Type.Optional(Type.Integer({ minimum: 0 })) });

export function accountPages(app: App, parlour: Parlour): void {
  const { accounts, logins, time } = parlour;

  const sendAccount = async (reply: FastifyReply, outcome?: Outcome): Promise<FastifyReply> => {
    const user = userOf(reply.request);
    const tokens = await logins.tokens(user);
    const content = <Account user={user} tokens={tokens} now={time.now()} outcome={outcome} />;
    const entry = outcome?.newToken && 'new-token';
    return sendPage(reply, { title: 'Account', entry, content });
  };

  /** Does a form's work and goes where it says, unless it is refused: then its section says why. */
  const attempt = async (
    topic: Outcome['topic'],
    reply: FastifyReply,
    work: () => Promise<string>,
  ): Promise<FastifyReply> => {
    let next = '';
    const refusal = await refusalOf(async () => (next = await work()));
    if (!refusal) return reply.redirect(next, 303);
    return sendAccount(withStatus(reply, refusal), { topic, error: refusal.detail });
  };

  app.get('/account', { schema: { querystring } }, (request, reply) => {
    const token = takeKept(reply, NEW_TOKEN_COOKIE);
    if (!token) return sendAccount(reply, { topic: 'password', revoked: request.query.revoked });
    const starters = startersOf(app, parlour.kinds.all);
    const newToken = { token, starters, origin: originOf(request) };
    return sendAccount(reply, { topic: 'tokens', newToken });
  });
  // A refusal leaves its form's address in the browser, where it may be opened again.
  app.get('/account/:form', (_request, reply) => reply.redirect('/account', 303));

  app.post('/account/password', anyForm, (request, reply) =>
    attempt('password', reply, async () => {
      const { password = '', newPassword = '', keepTokens } = request.body;
      const change = { password, newPassword, keepTokens: keepTokens !== undefined };
      const revoked = await accounts.changePassword(loginOf(request), change, request.ip);
      return `/account?revoked=${revoked}#password`;
    }),
  );

  app.post('/account/tokens', anyForm, (request, reply) =>
    attempt('tokens', reply, async () => {
      const { name } = parseNewToken(request.body);
      const { token } = await logins.createToken(loginOf(request), name);
      keepForNextPage(reply, NEW_TOKEN_COOKIE, token);
      return '/account#tokens';
    }),
  );

  app.post('/account/revoke_token', { schema: { body: ById } }, (request, reply) =>
    attempt('tokens', reply, async () => {
      await logins.end(userOf(request), request.body.id);
      return '/account#tokens';
    }),
  );

  app.post('/account/bot', anyForm, async (request, reply) => {
    await accounts.markAsBot(userOf(request), request.body.bot === 'true');
    return reply.redirect('/account#bot', 303);
  });

  // The login is checked here and not before, since a repeat of this post comes with none.
  app.post('/account/delete', { ...anyForm, config: { anonymous: true } }, (request, reply) =>
    attempt('delete', reply, async () => {
      await deleteCaller(parlour, reply, request.body.password ?? '');
      return '/';
    }),
  );
}
