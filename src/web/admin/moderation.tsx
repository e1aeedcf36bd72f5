import type { JSX } from 'preact';
import type { GameBrief } from '../../admin/moderation.ts';
import type { TournamentSummary } from '../../protocol/tournament.ts';
import { ErrorNote } from '../error-note.tsx';
import { counted } from '../wording.ts';
import { AdminHeading, DeedCard, Done } from './parts.tsx';

interface Outcome {
  done?: string;
  error?: string;
}

export function ManageGame({ game, done, error }: Outcome & { game: GameBrief }): JSX.Element {
  const { id, title, isEnded, rated, inTournament, score } = game;
  return (
    <div class="stack account admin">
      <AdminHeading>
        <a href={`/games/${id}`}>
          <bdi>{title}</bdi>
        </a>
      </AdminHeading>
      <ErrorNote error={error} />
      <Done>{done}</Done>
      {score !== null && (
        <DeedCard title="Score" intent="void-score">
          <p class="muted">
            {`The win in ${counted(score, 'turn')} leaves the Top 10s. The game and its result stand.`}
          </p>
          <button class="danger">Void the score</button>
        </DeedCard>
      )}
      <DeedCard title="Game" intent="void">
        <p class="muted">
          This cannot be undone. The game leaves every list and table, and{' '}
          {isEnded ? "comes off its players' records." : 'stops now, with nothing revealed.'}
          {isEnded && rated && ' The rating that it gave or took is returned.'}
          {inTournament &&
            ' Its tournament counts it as aborted, with no points for either player.'}
        </p>
        <button class="danger">Void the game</button>
      </DeedCard>
    </div>
  );
}

export function ManageTournament(props: Outcome & { tournament: TournamentSummary }): JSX.Element {
  const { id, name, status } = props.tournament;
  return (
    <div class="stack account admin">
      <AdminHeading>
        <a href={`/tournaments/${id}`}>
          <bdi>{name}</bdi>
        </a>
      </AdminHeading>
      <ErrorNote error={props.error} />
      <Done>{props.done}</Done>
      {(status === 'open' || status === 'playing') && (
        <DeedCard title="Cancel" intent="cancel">
          <p class="muted">
            Its games in progress are aborted. Its page and its results so far stay.
          </p>
          <button class="danger">Cancel the tournament</button>
        </DeedCard>
      )}
      <DeedCard title="Delete" intent="delete">
        <p class="muted">
          This cannot be undone. Its name, page and standings go, and any games in progress are
          aborted. The players keep the games that they played.
        </p>
        <button class="danger">Delete the tournament</button>
      </DeedCard>
    </div>
  );
}
