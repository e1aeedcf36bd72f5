import type { JSX } from 'preact';
import type { JsonSchema } from '../../protocol/json-schema.ts';
import { Entry } from './entry.tsx';
import { Commands, type GuidedKind, KindGuide } from './kind-guide.tsx';
import { note, outline, type Schemas } from './outline.ts';

interface Payload {
  description?: string;
  content?: Record<string, { schema: JsonSchema }>;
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
    schema: JsonSchema;
  }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

/** The parts of an OpenAPI document that the page shows. */
export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Schemas };
}

type Route = Operation & { method: string; path: string };

interface ReferenceProps {
  document: ApiDocument;
  kinds: GuidedKind[];
  /** Where the reader reached this server, for the examples. */
  origin: string;
}

export function Reference({ document, kinds, origin }: ReferenceProps): JSX.Element {
  const { schemas } = document.components;
  const routes = Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({ ...operation, method, path })),
  );
  const groups = [...new Set(routes.flatMap(({ tags }) => tags))];
  const anchorOf = (tag: string): string => tag.toLowerCase().replaceAll(' ', '-');
  return (
    <div class="reference stack">
      <h1>The API</h1>
      <p>
        JSON in and out. A refusal changes nothing, and has a <code>code</code> for programs and a{' '}
        <code>detail</code> for people. Tools can read all this as{' '}
        <a href="/api/openapi.json">OpenAPI 3.1</a>.
      </p>
      <nav aria-label="On this page">
        <p>
          <b>Kinds</b>
          {kinds.map(({ id, title }) => (
            <a href={`#kind-${id}`}>{title}</a>
          ))}
        </p>
        <p>
          <b>Routes</b>
          {groups.map((tag) => (
            <a href={`#${anchorOf(tag)}`}>{tag}</a>
          ))}
        </p>
      </nav>
      <section class="card stack" id="setting-up">
        <h2>Setting up</h2>
        <p>
          Make a token on <a href="/account">your account page</a>, and set <code>TOKEN</code> to it
          in a shell. The examples call the API through this function:
        </p>
        <Commands>{`api() { curl -sS -w '\\n' -H "Authorization: Bearer $TOKEN" "${origin}/api/$@"; }`}</Commands>
        <p>
          Seats count from 0, and whoever creates a game has seat 0 unless they choose another. The
          computer is <code>computer-easy</code>, <code>computer-medium</code>,{' '}
          <code>computer-hard</code> or <code>computer-best</code>.
        </p>
      </section>
      {kinds.map((kind) => (
        <KindGuide kind={kind} schemas={schemas} />
      ))}
      {groups.map((tag) => (
        <section class="card routes" id={anchorOf(tag)}>
          <h2>{tag}</h2>
          {routes
            .filter(({ tags }) => tags.includes(tag))
            .map((route) => routeEntry(route, schemas))}
        </section>
      ))}
    </div>
  );
}

function routeEntry(route: Route, schemas: Schemas): JSX.Element {
  const { default: _refusal, ...answers } = route.responses;
  const entry = (term: string, text: string): JSX.Element | null =>
    text ? <Entry term={term} text={text} schemas={schemas} /> : null;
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
        {entry('Query', outlineParameters(route, 'query', schemas))}
        {entry('Headers', outlineParameters(route, 'header', schemas))}
        {entry('Body', outlinePayload(route.requestBody ?? {}, schemas))}
        {Object.entries(answers).map(([status, answer]) =>
          entry(`Answer ${status}`, outlinePayload(answer, schemas)),
        )}
      </dl>
    </details>
  );
}

function outlineParameters({ parameters = [] }: Route, place: string, schemas: Schemas): string {
  return parameters
    .filter((parameter) => parameter.in === place)
    .map(
      (each) =>
        `${each.name}${each.required ? '' : '?'}: ${outline(each.schema, schemas)}${note(each)}`,
    )
    .join('\n');
}

function outlinePayload({ content = {}, description = '' }: Payload, schemas: Schemas): string {
  const json = content['application/json'];
  return json ? outline(json.schema, schemas) : description;
}
