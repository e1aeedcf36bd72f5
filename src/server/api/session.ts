import { Credentials, Session } from '../../protocol/account.ts';
import { NoContent } from '../../protocol/common.ts';
import { logIn, logOut, userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Accounts'];
const config = { anonymous: true, guests: true } as const;

export function sessionRoutes(app: App, parlour: Parlour): void {
  const { accounts } = parlour;

  app.post(
    '/users',
    {
      config,
      schema: {
        tags,
        operationId: 'signUp',
        summary: 'Sign up and log in. A guest who does so keeps their games',
        body: Credentials,
        response: { 201: Session },
      },
    },
    async (request, reply) => {
      const user = await accounts.signUp(request.body, request.ip, request.login?.user);
      await logIn(parlour, reply, user);
      return reply.code(201).send({ username: user.username });
    },
  );

  app.post(
    '/session',
    {
      config,
      schema: {
        tags,
        operationId: 'logIn',
        summary: 'Log in',
        body: Credentials,
        response: { 200: Session },
      },
    },
    async (request, reply) => {
      const user = await accounts.authenticate(request.body, request.ip);
      await logIn(parlour, reply, user);
      return { username: user.username };
    },
  );

  app.get(
    '/session',
    {
      config: { guests: true },
      schema: {
        tags,
        operationId: 'getSession',
        summary: 'Who the caller is',
        response: { 200: Session },
      },
    },
    (request) => ({ username: userOf(request).username }),
  );

  app.delete(
    '/session',
    {
      config,
      schema: {
        tags,
        operationId: 'logOut',
        summary: 'Log out, or revoke the token in use',
        response: { 204: NoContent },
      },
    },
    async (_request, reply) => {
      await logOut(parlour, reply);
      return reply.code(204).send(null);
    },
  );
}
