import type { JSX } from 'preact';
import { outline, type Schema } from './outline.ts';

interface Payload {
  description?: string;
  content?: Record<string, { schema: Schema }>;
}

interface Operation {
  summary: string;
  tags: string[];
  security: unknown[];
  parameters?: {
    name: string;
    in: string;
    required?: boolean;
    description?: string;
    schema: Schema;
  }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

/** The parts of an OpenAPI document that the page shows. */
export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
}

type Route = Operation & { method: string; path: string };

export function Reference({ paths }: ApiDocument): JSX.Element {
  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({ ...operation, method, path })),
  );
  return (
    <div class="reference stack">
      <h1>The API</h1>
      <p>
        JSON in and out. Make a token on <a href="/account">your account page</a> and send it as{' '}
        <code>Authorization: Bearer &lt;token&gt;</code>. A refusal changes nothing, and has a{' '}
        <code>code</code> for programs and a <code>detail</code> for people. Tools can read all this
        as <a href="/api/openapi.json">OpenAPI 3.1</a>.
      </p>
      {[...new Set(routes.flatMap(({ tags }) => tags))].map((tag) => (
        <section class="card">
          <h2>{tag}</h2>
          {routes.filter(({ tags }) => tags.includes(tag)).map(routeEntry)}
        </section>
      ))}
    </div>
  );
}

function routeEntry(route: Route): JSX.Element {
  const { default: _refusal, ...answers } = route.responses;
  return (
    <details>
      <summary>
        <code>
          <b>{route.method.toUpperCase()}</b> {route.path}
        </code>{' '}
        {route.security.length === 0 && <span class="badge">no login</span>}
        <span class="muted">{route.summary}</span>
      </summary>
      <dl>
        {parameterEntry(route, 'query', 'Query')}
        {parameterEntry(route, 'header', 'Headers')}
        {route.requestBody && entry('Body', outlinePayload(route.requestBody))}
        {Object.entries(answers).map(([status, answer]) =>
          entry(`Answer ${status}`, outlinePayload(answer)),
        )}
      </dl>
    </details>
  );
}

function parameterEntry(
  { parameters = [] }: Route,
  place: string,
  term: string,
): JSX.Element | null {
  const lines = parameters
    .filter((parameter) => parameter.in === place)
    .map(({ name, required, schema, description }) => {
      const note = description ? `  // ${description}` : '';
      return `${name}${required ? '' : '?'}: ${outline(schema)}${note}`;
    });
  return lines.length > 0 ? entry(term, lines.join('\n')) : null;
}

function outlinePayload({ content = {}, description = '' }: Payload): string {
  const json = content['application/json'];
  return json ? outline(json.schema) : description;
}

function entry(term: string, text: string): JSX.Element {
  return (
    <>
      <dt>{term}</dt>
      <dd>
        <pre>{text}</pre>
      </dd>
    </>
  );
}
