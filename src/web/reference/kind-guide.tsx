import type { JSX } from 'preact';
import { type KindDescription, schemaName } from '../../protocol/kind.ts';
import { Entry } from './entry.tsx';
import { outline, type Schemas } from './outline.ts';

export interface GuidedKind extends KindDescription {
  hasComputer: boolean;
  hasLegalActions: boolean;
}

const parts = { Options: 'OptionsInput', Actions: 'Action', View: 'View', Events: 'Event' };

/** How to play one kind, with requests to paste and the schemas of its parts. */
export function KindGuide({ kind, schemas }: { kind: GuidedKind; schemas: Schemas }): JSX.Element {
  const { id, title, howToPlay, blurb, seats, exampleActions } = kind;
  const count = seats.min === seats.max ? seats.min : `${seats.min} to ${seats.max}`;
  const act = (body: string): string => `api games/$ID/actions -d ${body}`;
  return (
    <section class="card stack" id={`kind-${id}`}>
      <h2>
        {title} <span class="badge">{seats.max === 1 ? '1 seat' : `${count} seats`}</span>
      </h2>
      <p>{withCode(howToPlay ?? blurb ?? '')}</p>
      <ol>
        <li>
          {introduction(kind)} Set <code>ID</code> to the <code>id</code> in the answer.
          <Commands>{`api games -d ${quoted(newGame(kind))}`}</Commands>
        </li>
        <li>
          Wait for your turn. Each game that awaits you comes with its <code>view</code>.
          <Commands>{`api "turns?kind=${id}&wait=30"`}</Commands>
        </li>
        <li>
          {withCode(howToAct(kind))}
          <Commands>{exampleActions.map(quoted).map(act).join('\n') || act('"$ACTION"')}</Commands>
        </li>
        <li>
          Go on waiting and acting until the game's <code>status</code> is <code>ended</code>. Its{' '}
          <code>outcomes</code> then say who won.
          <Commands>api games/$ID</Commands>
        </li>
      </ol>
      <div>
        {Object.entries(parts).map(([heading, part]) => (
          <details>
            <summary>{heading}</summary>
            <dl>{entriesFor(id, part, schemas)}</dl>
          </details>
        ))}
      </div>
    </section>
  );
}

/** A long line scrolls, since a wrapped one looks like two commands. */
export function Commands({ children }: { children: string }): JSX.Element {
  return (
    <pre class="commands" tabIndex={0}>
      {children}
    </pre>
  );
}

function introduction({ seats, hasComputer }: GuidedKind): string {
  if (seats.max === 1) return 'Create a game.';
  if (hasComputer) return 'Create a game against the computer.';
  return 'Create a game. The computer cannot play this kind, so others must take the free seats.';
}

function newGame({ id: kind, seats, hasComputer }: GuidedKind): object {
  if (seats.max === 1 || !hasComputer) return { kind };
  if (seats.min <= 2) return { kind, opponent: 'computer-easy' };
  return { kind, opponents: Array<string>(seats.min - 1).fill('computer-easy') };
}

function howToAct({ exampleActions, hasLegalActions }: GuidedKind): string {
  if (exampleActions.length > 0) {
    const legal = hasLegalActions ? " The game's `legalActions` lists all that you may do." : '';
    return `Act.${legal} To begin with:`;
  }
  const source = hasLegalActions ? "one of the game's `legalActions`" : 'one of the actions below';
  return `Act, with \`ACTION\` set to ${source}.`;
}

/** The part, and any definitions that it refers to. */
function entriesFor(id: string, part: string, schemas: Schemas): JSX.Element[] {
  const name = schemaName(id, part);
  const others = part === 'OptionsInput' ? [schemaName(id, 'Options')] : [];
  return Object.entries(schemas)
    .filter(([each]) => each === name || each.startsWith(`${name}.`) || others.includes(each))
    .map(([each, schema]) => (
      <Entry term={each} id={each} text={outline(schema, schemas)} schemas={schemas} />
    ));
}

/** As JSON, in one word for a shell. */
function quoted(body: object): string {
  return `'${JSON.stringify(body).replaceAll("'", "'\\''")}'`;
}

function withCode(text: string): (string | JSX.Element)[] {
  return text.split('`').map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part));
}
