import type { FastifyReply } from 'fastify';
import { NewToken } from '../../shapes/account.ts';
import { ById } from '../../shapes/common.ts';
import { makeParser } from '../../shapes/parse.ts';
import { Account, type Outcome } from '../../web/account/account.tsx';
import { deleteCaller, loginOf, userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { anyForm, originOf, refusalOf } from './forms.ts';
import { kindInfos } from './kind-info.ts';
import { sendPage } from './render.tsx';

const parseNewToken = makeParser(NewToken, 'The form');

export function accountPages(app: App, parlour: Parlour): void {
  const { accounts, logins, time } = parlour;

  const sendAccount = async (reply: FastifyReply, outcome?: Outcome): Promise<FastifyReply> => {
    const user = userOf(reply.request);
    const tokens = await logins.tokens(user);
    const content = <Account user={user} tokens={tokens} now={time.now()} outcome={outcome} />;
    const entry = outcome?.newToken && 'new-token';
    return sendPage(reply, { title: 'Account', entry, content });
  };

  /** Does a form's work, which answers unless it is refused: then the form's section says why. */
  const attempt = async (
    topic: Outcome['topic'],
    reply: FastifyReply,
    work: () => Promise<FastifyReply>,
  ): Promise<FastifyReply> => {
    const refusal = await refusalOf(work);
    if (!refusal) return reply;
    return sendAccount(withStatus(reply, refusal), { topic, error: refusal.detail });
  };

  app.get('/account', (_request, reply) => sendAccount(reply));
  // A form's answer leaves its address in the browser, where it may be opened again.
  app.get('/account/:form', (_request, reply) => reply.redirect('/account', 303));

  app.post('/account/password', anyForm, (request, reply) =>
    attempt('password', reply, async () => {
      const { password = '', newPassword = '' } = request.body;
      await accounts.changePassword(loginOf(request), { password, newPassword }, request.ip);
      return sendAccount(reply, { topic: 'password', notice: 'Your password has been changed.' });
    }),
  );

  app.post('/account/tokens', anyForm, (request, reply) =>
    attempt('tokens', reply, async () => {
      const { token } = await logins.issueToken(userOf(request), parseNewToken(request.body).name);
      const newToken = { token, kinds: kindInfos, origin: originOf(request) };
      return sendAccount(reply, { topic: 'tokens', newToken });
    }),
  );

  app.post('/account/revoke_token', { schema: { body: ById } }, (request, reply) =>
    attempt('tokens', reply, async () => {
      await logins.end(userOf(request), request.body.id);
      return reply.redirect('/account#tokens', 303);
    }),
  );

  app.post('/account/bot', anyForm, async (request, reply) => {
    await accounts.markAsBot(userOf(request), request.body.bot === 'true');
    return reply.redirect('/account#bot', 303);
  });

  app.post('/account/delete', anyForm, (request, reply) =>
    attempt('delete', reply, async () => {
      await deleteCaller(parlour, reply, request.body.password ?? '');
      return reply.redirect('/', 303);
    }),
  );
}
