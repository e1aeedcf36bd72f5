import swagger from '@fastify/swagger';
import { ProblemDocument } from '../../protocol/common.ts';
import { SESSION_COOKIE } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const refusal = {
  description: 'The request was refused, and changed nothing',
  content: { 'application/problem+json': { schema: ProblemDocument } },
};

/** Describes every route that has a summary, from the schemas that validate it. */
export async function documentApi(app: App, { kinds }: Parlour): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Parlour',
        version: '1',
        description: 'Turn-based games for people and programs. Make a token on your account page.',
      },
      components: {
        securitySchemes: {
          token: { type: 'http', scheme: 'bearer' },
          session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
        },
      },
    },
    convertConstToEnum: false,
    transform: ({ schema, url, route }) => {
      const documented = route.schema?.summary !== undefined;
      if (!documented) return { url, schema: { hide: true } };
      const security = route.config?.anonymous
        ? []
        : ['token', 'session'].map((way) => ({ [way]: [] }));
      const response: unknown = Object.assign({ default: refusal }, schema.response);
      return { url, schema: kinds.fillIn({ ...schema, security, response }) };
    },
  });
}
