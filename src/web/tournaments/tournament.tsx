import type { JSX } from 'preact';
import type { RollCall } from '../../protocol/activity.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { ErrorNote } from '../error-note.tsx';
import type { PosterProps } from '../join/code-poster.tsx';
import { findKind, type KindInfo } from '../kind-info.ts';
import { usePolled } from '../live/use-polled.ts';
import { PlayerName } from '../player-name.tsx';
import { counted } from '../wording.ts';
import { type Done, OrganiserControls } from './controls.tsx';
import { CrosstableCard } from './crosstable.tsx';
import { Invitation } from './entries.tsx';
import { OwnEntry } from './own-entry.tsx';
import { GamesInProgress } from './playing.tsx';
import { EntrantList, StartWarning } from './roll-call.tsx';
import { Standings } from './standings.tsx';
import { type Results, useResults } from './use-results.ts';
import { statusText, termsText } from './wording.ts';

export interface TournamentProps extends Results {
  roll: RollCall;
  kinds: KindInfo[];
  username: string;
  origin: string;
  /** For the organiser, until the start. */
  poster: PosterProps | null;
  /** Why the server refused a form, and the usernames that were typed into it. */
  error?: string;
  typed?: string;
  done?: Done;
}

export function TournamentView(props: TournamentProps): JSX.Element {
  const { kinds, username, origin, error, typed, done } = props;
  const { tournament, crosstable, trouble } = useResults(props);
  const { name, status, organiser, standings, playing } = tournament;
  const hasResults = standings.some(({ won, drawn, lost }) => won + drawn + lost > 0);
  const hasBegun = status === 'playing' || hasResults;
  const kind = findKind(kinds, tournament.kind);
  const isAvailable = kind !== undefined;
  const isUnfinished = status === 'open' || status === 'playing';
  const isOrganising = organiser.username === username && isUnfinished;
  const showsRoll = status === 'open' || isOrganising;
  const [roll] = usePolled(['tournaments', tournament.id, 'entrants'], props.roll, showsRoll);

  return (
    <div class="tournament stack">
      <header class="tournament-head">
        <div>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p class="muted">
            {`${termsText(tournament, kinds)} · organised by `}
            <PlayerName player={organiser} />
          </p>
        </div>
        <Progress tournament={tournament} kinds={kinds} hasBegun={hasBegun} />
      </header>
      <ErrorNote error={trouble ?? error} labels={{ usernames: '“Add entrants”' }} />
      {!isAvailable && (
        <p class="notice">
          This server no longer hosts this game. The tournament is kept, and returns with it.
        </p>
      )}
      {status === 'ended' && <Winners tournament={tournament} />}
      {status === 'open' && isAvailable && (
        <Invitation
          tournament={tournament}
          origin={origin}
          poster={props.poster}
          username={username}
        />
      )}
      {status === 'playing' && isAvailable && (
        <OwnEntry tournament={tournament} username={username} />
      )}
      {!hasBegun && status === 'cancelled' && (
        <p class="card">
          This tournament was cancelled with no results. <a href="/tournaments">See the others</a>.
        </p>
      )}
      {hasBegun && (
        <>
          <div class="tournament-floor">
            <Standings tournament={tournament} username={username} />
            {status === 'playing' && isAvailable && <GamesInProgress playing={playing} />}
          </div>
          <CrosstableCard tournament={tournament} crosstable={crosstable} hasLinks={isAvailable} />
        </>
      )}
      {isOrganising && (
        <OrganiserControls
          tournament={tournament}
          computer={kind?.computer ?? null}
          typed={typed}
          done={done}
          warning={<StartWarning roll={roll} />}
        />
      )}
      {showsRoll && <EntrantList roll={roll} kinds={kinds} />}
    </div>
  );
}

function Progress(props: {
  tournament: Tournament;
  kinds: KindInfo[];
  hasBegun: boolean;
}): JSX.Element {
  const { tournament, kinds } = props;
  const { kind, status, round, rounds, progress } = tournament;
  const inRounds = status === 'playing' && rounds !== null && findKind(kinds, kind);
  return (
    <div class="tournament-progress">
      <strong role="status">
        {inRounds ? `Round ${round} of ${rounds}` : statusText(tournament, kinds)}
      </strong>
      {props.hasBegun && (
        <>
          <span>{`${progress.done} of ${counted(progress.total, 'game')}`}</span>
          <progress aria-label="Games finished" value={progress.done} max={progress.total} />
        </>
      )}
    </div>
  );
}

function Winners({ tournament }: { tournament: Tournament }): JSX.Element | null {
  const winners = tournament.standings.filter(({ rank, points }) => rank === 1 && points > 0);
  if (winners.length === 0) return null;
  return (
    <p class="tournament-winners">
      {winners.length === 1 ? 'Winner: ' : 'Joint winners: '}
      {winners.map((winner, index) => (
        <>
          {index > 0 && ', '}
          <PlayerName player={winner} plain />
        </>
      ))}
    </p>
  );
}
