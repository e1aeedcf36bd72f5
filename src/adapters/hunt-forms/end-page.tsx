import type { JSX } from 'preact';
import { CaveMap } from '../../kinds/treasure-hunt/board/map.tsx';
import { Report } from '../../kinds/treasure-hunt/board/report.tsx';
import type { Scoring } from '../../protocol/game.ts';
import { PostForm } from '../../web/post-form.tsx';
import { counted } from '../../web/wording.ts';
import { type HuntPov, isFair } from './hunt.ts';

interface EndProps {
  hunt: HuntPov;
  scoring: Scoring | undefined;
  loggedIn: boolean;
}

export function EndPage({ hunt, scoring, loggedIn }: EndProps): JSX.Element {
  const { id, view, turns } = hunt;
  const won = view.outcome === 'won';
  return (
    <div class="hunt">
      <div class="card stack">
        <h1>{won ? 'Congratulations! You won' : 'Game over! You lost.'}</h1>
        <Report view={view} />
        <p>
          {`The hunt took ${counted(turns, 'turn')}. `}
          {won && scoreText({ hunt, scoring, loggedIn })}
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

function scoreText({ hunt, scoring, loggedIn }: EndProps): string {
  if (!scoring) return '';
  if (scoring === 'voided') return 'An admin has voided its score.';
  if (hunt.view.hinted) return 'A hinted game does not score.';
  if (isFair(hunt)) return 'A fair cave does not score.';
  if (hunt.creator !== null) return 'That is your score, and fewer is better.';
  return loggedIn
    ? 'It began before you logged in, so it does not score.'
    : 'Log in before your next hunt, and a win will score.';
}
