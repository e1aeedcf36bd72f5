import type { JSX } from 'preact';
import { CaveMap } from '../../games/treasure-hunt/board/map.tsx';
import { Advice, HintButton, Report } from '../../games/treasure-hunt/board/report.tsx';
import type { View } from '../../games/treasure-hunt/state.ts';
import type { Pov } from '../../shapes/game.ts';
import { Island } from '../island.tsx';
import { PostForm } from '../post-form.tsx';
import { counted } from '../wording.ts';
import { FORM_ID, FormMap } from './form-map.tsx';

export type HuntPov = Pov & { view: View };

/** Why an entry took no turn. */
export type Mistake = 'action' | 'destination' | 'stale';

export const mistakeLines: Record<Mistake, string> = {
  action: 'Invalid action! Try Again.',
  destination: 'Invalid destination! Try Again.',
  stale: 'That page was out of date, so nothing was done. This is where you are now.',
};

interface PlayProps {
  hunt: HuntPov;
  mistakes: readonly Mistake[];
}

export function PlayPage({ hunt, mistakes }: PlayProps): JSX.Element {
  const { view } = hunt;
  return (
    <div class="hunt">
      <div class="card stack">
        <Heading hunt={hunt} />
        <div id="hunt-news" class="cave-report">
          <Report view={view} />
          {mistakes.map((mistake) => (
            <p class="error" role="alert">
              {mistakeLines[mistake]}
            </p>
          ))}
          {view.hint && <Advice hint={view.hint} />}
        </div>
        {/* With no autocomplete, Back does not bring an old entry into a new room. */}
        <PostForm id={FORM_ID} class="hunt-form" action="/play_game" autocomplete="off">
          <label class="field">
            Action
            <input
              type="text"
              name="action"
              size={6}
              placeholder="m or s"
              autocapitalize="none"
              spellcheck={false}
              aria-invalid={mistakes.includes('action')}
              aria-describedby="hunt-news hunt-help"
              autofocus
            />
          </label>{' '}
          <label class="field">
            Destination
            <input
              type="text"
              name="destination"
              size={6}
              placeholder="room"
              inputmode="numeric"
              aria-invalid={mistakes.includes('destination')}
            />
          </label>{' '}
          <button type="submit" class="primary">
            Submit
          </button>
          <p id="hunt-help" class="muted">
            <b>m</b> moves, <b>s</b> shoots an arrow.
          </p>
          <Moment hunt={hunt} />
        </PostForm>
      </div>
      <div class="hunt-map">
        <Island props={{ view }}>
          <FormMap view={view} />
        </Island>
      </div>
      <div class="card stack">
        <PostForm action="/play_game/hint">
          <HintButton hinted={view.hinted} />
          <Moment hunt={hunt} />
        </PostForm>
        <p class="hunt-rules muted">
          Shoot the treasure's guard from a room next to it. Walking into the guard or a pit ends
          the hunt, bats carry you off, and a miss may make the guard move.
        </p>
      </div>
    </div>
  );
}

export function EndPage({ hunt, loggedIn }: { hunt: HuntPov; loggedIn: boolean }): JSX.Element {
  const { id, view, turns } = hunt;
  const won = view.outcome === 'won';
  return (
    <div class="hunt">
      <div class="card stack">
        <h1>{won ? 'Congratulations! You won' : 'Game over! You lost.'}</h1>
        <Report view={view} />
        <p>
          {`The hunt took ${counted(turns, 'turn')}. `}
          {won && scoringOf(hunt, loggedIn)}
        </p>
        <PostForm class="stack" action="/restart_game">
          <button type="submit" class="primary">
            Restart Game
          </button>{' '}
          {loggedIn && (
            <a class="button" href={`/games/${id}`}>
              Replay and review
            </a>
          )}
        </PostForm>
      </div>
      <div class="hunt-map">
        <CaveMap view={view} />
      </div>
    </div>
  );
}

function Heading({ hunt }: { hunt: HuntPov }): JSX.Element {
  return (
    <div class="hunt-heading row">
      <h1>Treasure Hunt</h1> {isFair(hunt) && <span class="badge">Fair cave</span>}{' '}
      <span class="badge">{`Turn ${hunt.turns + 1}`}</span>
    </div>
  );
}

/** Ties a form to the hunt and the turn that its page showed. */
function Moment({ hunt }: { hunt: HuntPov }): JSX.Element {
  return (
    <>
      <input type="hidden" name="game" value={hunt.id} />
      <input type="hidden" name="turns" value={hunt.turns} />
    </>
  );
}

function scoringOf(hunt: HuntPov, loggedIn: boolean): string {
  if (hunt.view.hinted) return 'A hinted game does not score.';
  if (isFair(hunt)) return 'A fair cave does not score.';
  if (hunt.creator !== null) return 'That is your score, and fewer is better.';
  return loggedIn
    ? 'It began before you logged in, so it does not score.'
    : 'Log in before your next hunt, and a win will score.';
}

function isFair({ options }: HuntPov): boolean {
  return 'fair' in options && options.fair === true;
}
