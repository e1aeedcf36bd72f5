import type { ComponentChildren, JSX } from 'preact';
import type { Tournament } from '../../shapes/tournament.ts';
import { PostForm } from '../post-form.tsx';
import { pointsText } from './wording.ts';

export type Intent = 'join' | 'leave' | 'add' | 'remove' | 'start' | 'cancel';

interface DeedProps {
  intent: Intent;
  class?: string;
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

/** During play: how the viewer stands, and the way to their board. */
export function OwnEntry(props: { tournament: Tournament; username: string }): JSX.Element | null {
  const { tournament, username } = props;
  const own = tournament.standings.find((each) => each.username === username);
  if (!own || own.status === 'withdrawn') return null;
  const games = tournament.playing.filter(({ seats }) =>
    seats.some((each) => each.username === username),
  );
  return (
    <div class="notice row tournament-own">
      <span>
        {`Your rank: ${own.rank}. Your points: ${pointsText(own.points)}.`}
        {games.length === 0 && ' Any further game of yours will appear here.'}
      </span>
      {games.map(({ gameId, seats }) => (
        <a key={gameId} class="button primary" href={`/games/${gameId ?? ''}`}>
          <span>
            Play <bdi>{seats.find((each) => each.username !== username)?.username}</bdi>
          </span>
        </a>
      ))}
      <details>
        <summary>Withdraw</summary>
        <Deed intent="leave">
          <button class="danger">Withdraw, and lose my remaining games</button>
        </Deed>
      </details>
    </div>
  );
}

export function OrganiserControls(props: { tournament: Tournament; typed?: string }): JSX.Element {
  const { status, standings } = props.tournament;
  const isOpen = status === 'open';
  const removable = standings
    .flatMap((each) => (each.username && each.status !== 'withdrawn' ? [each.username] : []))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return (
    <section class="card stack" aria-labelledby="organiser-title">
      <h2 id="organiser-title">Organiser</h2>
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
              Separate them with spaces, commas or lines. The computer is computer-easy,
              computer-medium, computer-hard or computer-best.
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
            <Deed intent="start" class="stack">
              <p>Nobody can join after the start, and the first clocks run at once.</p>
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
