import swagger from '@fastify/swagger';
import { Type } from 'typebox';
import { Value } from 'typebox/value';
import { ProblemDocument } from '../../protocol/common.ts';
import { isRecord } from '../../protocol/parse.ts';
import { SESSION_COOKIE } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { namedSchemas, withRefs } from './named-schemas.ts';

const refusal = {
  description: 'The request was refused, and changed nothing',
  content: { 'application/problem+json': { schema: ProblemDocument } },
};

/** Describes every route that has a summary, from the schemas that validate it. */
export async function documentApi(app: App, { kinds }: Parlour): Promise<void> {
  const needNoBody = new Set<unknown>();
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Parlour',
        version: '1',
        description: 'Turn-based games for people and programs. Make a token on your account page.',
      },
      components: {
        schemas: namedSchemas(kinds),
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
      if (Type.IsObject(schema.body) && Value.Check(schema.body, {}))
        needNoBody.add(schema.operationId);
      const payloads = withRefs({ body: schema.body, response });
      return { url, schema: kinds.fillIn({ ...schema, ...payloads, security }) };
    },
    // The plugin calls every body required, but here a missing one counts as `{}`.
    transformObject(document) {
      const whole = 'openapiObject' in document ? document.openapiObject : {};
      const paths: object[] = Object.values(whole.paths ?? {}).filter(isRecord);
      for (const { operationId, requestBody } of paths.flatMap(Object.values).filter(isRecord)) {
        if (isRecord(requestBody)) requestBody.required = !needNoBody.has(operationId);
      }
      return whole;
    },
  });
}
