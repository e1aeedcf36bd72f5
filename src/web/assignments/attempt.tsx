import type { JSX } from 'preact';
import type { Attempt } from '../../protocol/assignment.ts';
import { ErrorNote } from '../error-note.tsx';
import { usePolled } from '../live/use-polled.ts';
import { PostForm } from '../post-form.tsx';
import { counted, inWords } from '../wording.ts';
import { LocalTime } from './local-time.tsx';
import { BigMark, LevelTable, Progress } from './parts.tsx';
import { FORMULA, isActive } from './wording.ts';

const HOW = { play: '', resignation: ' by resignation', timeout: ' on time', aborted: '' };

export function AttemptView(props: { attempt: Attempt }): JSX.Element {
  const [attempt, trouble] = usePolled(
    ['attempts', props.attempt.id],
    props.attempt,
    isActive(props.attempt),
  );
  const { id, assignment, number, username, games } = attempt;
  return (
    <div class="stack class-page">
      <header>
        <p class="eyebrow">
          <a href={`/assignments/${assignment.id}`}>
            <bdi>{assignment.name}</bdi>
          </a>
        </p>
        <h1>
          {`Attempt ${number} by `}
          <bdi>{username}</bdi>
        </h1>
        <p class="muted">
          Submitted <LocalTime at={attempt.submittedAt} />
        </p>
      </header>
      <ErrorNote error={trouble} />
      <div class="columns assignment-columns">
        <section class="card stack" aria-label="Mark">
          <BigMark mark={attempt.mark} />
          <Progress attempt={attempt} games={assignment.games} />
          <LevelTable results={attempt.levels} />
          <p class="field-help">{FORMULA}</p>
          {isActive(attempt) && (
            <details>
              <summary>Stop this attempt</summary>
              <PostForm class="stack" action={`/attempts/${id}/stop`}>
                <p>It keeps what it has earned, and counts as used.</p>
                <button class="danger">Stop it now</button>
              </PostForm>
            </details>
          )}
        </section>
        <section class="card stack">
          <h2>Games</h2>
          {games.length === 0 && (
            <p class="muted">Each game will be listed here, with its replay.</p>
          )}
          <ol class="game-list">
            {games
              .map((game, place) => <GameRow key={game.id} game={game} place={place} />)
              .reverse()}
          </ol>
        </section>
      </div>
    </div>
  );
}

function GameRow({ game, place }: { game: Attempt['games'][number]; place: number }): JSX.Element {
  const { id, level, seat, turns, outcome, reason, hasReport } = game;
  const result = outcome
    ? inWords(outcome) + HOW[reason ?? 'play']
    : reason
      ? 'Aborted'
      : 'In play';
  const table = level ? `against ${level} · player ${seat + 1} · ` : '';
  return (
    <li class="game-row" data-awaiting={reason === null || undefined}>
      <div class="game-row-text">
        <a href={`/games/${id}`}>{`Game ${place + 1}: ${result}`}</a>
        <p>{table + counted(turns, 'turn')}</p>
      </div>
      {hasReport && <a href={`/games/${id}#reports`}>What went wrong</a>}
    </li>
  );
}
