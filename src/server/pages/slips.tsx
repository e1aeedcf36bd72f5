import { setImmediate } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import { renderToString } from 'preact-render-to-string';
import { type Static, Type } from 'typebox';
import { classTaughtBy } from '../../classes/access.ts';
import { ById } from '../../protocol/common.ts';
import { SlipLogin, type SlipLoginProps } from '../../web/classes/slip-login.tsx';
import { LoginSlip, SLIPS_A_PAGE, SlipSheet } from '../../web/classes/slips.tsx';
import { Island } from '../../web/island.tsx';
import { sharedOriginOf } from '../addresses.ts';
import { logIn } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { issuerOf } from '../slip-issuer.ts';
import { anyForm, refusalOf } from './forms.ts';
import { answerIntent, formById, type Intents } from './intents.ts';
import { sendPage } from './render.tsx';

const Which = Type.Object({
  only: Type.Optional(Type.String()),
  page: Type.Optional(Type.Integer({ minimum: 1 })),
});

export function slipPages(app: App, parlour: Parlour): void {
  sheetPage(app, parlour);
  loginPage(app, parlour);
}

function sheetPage(app: App, { slips, students, database }: Parlour): void {
  const send = async (
    reply: FastifyReply,
    id: string,
    { only, page = 1, error }: Static<typeof Which> & { error?: string },
  ): Promise<FastifyReply> => {
    const [issuer, origin] = [issuerOf(reply.request), sharedOriginOf(reply.request)];
    const of = await classTaughtBy(database.sql, issuer.user, id);
    const all = await slips.list(issuer, id, only);
    let html = '';
    // One at a time, since the QR codes of a whole page would hold up play.
    for (const slip of all.slice((page - 1) * SLIPS_A_PAGE, page * SLIPS_A_PAGE)) {
      html += renderToString(<LoginSlip slip={slip} className={of.name} origin={origin} />);
      await setImmediate();
    }
    const props = { of, origin, html, only, page, error, total: all.length };
    const content = <SlipSheet {...props} students={await students.list(issuer.user, id)} />;
    return sendPage(reply, { title: `Login slips for ${of.name}`, entry: 'slips', content });
  };

  app.get(
    '/classes/:id/slips',
    { schema: { params: ById, querystring: Which } },
    (request, reply) => send(reply, request.params.id, request.query),
  );

  app.post('/classes/:id/slips', formById, (request, reply) => {
    const [issuer, { id }] = [issuerOf(request), request.params];
    const { intent, username = '' } = request.body;
    const here = `/classes/${id}/slips`;
    const intents: Intents = {
      missing: () => slips.issue(issuer, id, { which: 'missing' }).then(() => here),
      all: () => slips.issue(issuer, id, { which: 'all' }).then(() => here),
      async reissue() {
        await slips.reissue(issuer, id, username);
        return `${here}?only=${encodeURIComponent(username)}`;
      },
      forget: () => slips.forget(issuer, id).then(() => `/classes/${id}`),
    };
    return answerIntent(reply, intent, intents, (error) => send(reply, id, { error }));
  });
}

/** Where a slip's QR code leads. Unlike /login, it serves someone who is logged in already. */
function loginPage(app: App, parlour: Parlour): void {
  const { accounts, logins, classes } = parlour;
  const config = { anonymous: true, guests: true } as const;

  const send = (reply: FastifyReply, draft?: Partial<SlipLoginProps>): FastifyReply => {
    const props = { current: reply.request.login?.user.username ?? null, ...draft };
    const content = (
      <Island props={props}>
        <SlipLogin {...props} />
      </Island>
    );
    return sendPage(reply, { title: 'Log in with your slip', entry: 'slip-login', content });
  };

  app.get('/slip', { config }, (_request, reply) => send(reply));

  app.post('/slip', { ...anyForm, config }, async ({ body, ip, login }, reply) => {
    const { username = '', password = '' } = body;
    let next = '/classes';
    const refusal = await refusalOf(async () => {
      const user = await accounts.authenticate({ username, password }, ip);
      await logIn(parlour, reply, user);
      if (login) await logins.end(login.user, login.credentialId);
      const [only, another] = await classes.list(user);
      if (only && !another) next = `/classes/${only.id}`;
    });
    if (!refusal) return reply.redirect(next, 303);
    return send(withStatus(reply, refusal), { username, error: refusal.detail });
  });
}
