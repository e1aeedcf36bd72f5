import type { ComponentChildren, JSX } from 'preact';
import type { Tournament } from '../../protocol/tournament.ts';
import type { KindInfo } from '../kind-info.ts';
import { PostForm } from '../post-form.tsx';
import { counted } from '../wording.ts';

export type Intent = 'join' | 'leave' | 'add' | 'remove' | 'start' | 'cancel';

/** What the organiser is told of a deed whose effect may be out of sight. */
const reports = { add: 'Added', remove: 'Removed' };
export type Done = keyof typeof reports;

interface DeedProps {
  intent: Intent;
  class?: string;
  action?: string;
  children: ComponentChildren;
}

/** A form that posts to the tournament's own page. */
export function Deed({ intent, children, ...rest }: DeedProps): JSX.Element {
  return (
    <PostForm {...rest}>
      <input type="hidden" name="intent" value={intent} />
      {children}
    </PostForm>
  );
}

interface OrganiserProps {
  tournament: Tournament;
  computer: KindInfo['computer'];
  typed?: string;
  done?: Done;
  /** Who is missing, for the Start form. */
  warning: ComponentChildren;
}

export function OrganiserControls(props: OrganiserProps): JSX.Element {
  const { id, status, standings } = props.tournament;
  const isOpen = status === 'open';
  const removable = standings
    .flatMap((each) => (each.username && each.status !== 'withdrawn' ? [each.username] : []))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return (
    <section class="card stack" id="organiser" aria-labelledby="organiser-title">
      <h2 id="organiser-title">Organiser</h2>
      {props.done && (
        <p class="notice" role="status">
          {`${reports[props.done]}. The tournament has ${counted(removable.length, 'entrant')}.`}
        </p>
      )}
      <div class="columns tournament-controls">
        {isOpen && (
          <Deed key="add" intent="add" class="stack">
            <label class="field">
              <span>Add entrants by username</span>
              <textarea
                name="usernames"
                rows={2}
                defaultValue={props.typed}
                autocapitalize="none"
                spellcheck={false}
                required
              />
            </label>
            <p class="field-help">
              {`Separate them with spaces, commas or lines. ${computerHelp(props.computer)}`}
            </p>
            <button>Add</button>
          </Deed>
        )}
        {removable.length > 0 && (
          <Deed key="remove" intent="remove" class="stack">
            <label class="field">
              <span>Remove an entrant</span>
              <select name="username" required>
                <option value="">Choose…</option>
                {removable.map((username) => (
                  <option key={username}>{username}</option>
                ))}
              </select>
            </label>
            {!isOpen && <p class="field-help">They keep their results and lose the rest.</p>}
            <button>Remove</button>
          </Deed>
        )}
        <div key="run" class="stack">
          {isOpen && (
            <Deed intent="start" class="stack" action={`/tournaments/${id}`}>
              <p>Nobody can join after the start, when everyone is called to their first game.</p>
              {props.warning}
              <button class="primary">Start the tournament</button>
            </Deed>
          )}
          <details>
            <summary>Cancel the tournament</summary>
            <Deed intent="cancel">
              <button class="danger">Cancel it for good</button>
            </Deed>
          </details>
        </div>
      </div>
    </section>
  );
}

function computerHelp(computer: KindInfo['computer']): string {
  if (computer === null) return '';
  if (computer === 'random') return 'For a player that moves at random, add computer-easy.';
  return 'The computer is computer-easy, computer-medium, computer-hard or computer-best.';
}
