import type { JSX } from 'preact';
import type { Standing, Tournament } from '../../protocol/tournament.ts';
import { displayName } from '../player-name.tsx';
import { Deed } from './controls.tsx';
import { pointsText } from './wording.ts';

const REFRESH_WITHOUT_SCRIPT_SECONDS = 20;

/** During play: what the viewer is to do, and how they stand. */
export function OwnEntry(props: { tournament: Tournament; username: string }): JSX.Element | null {
  const { tournament, username } = props;
  const own = tournament.standings.find((each) => each.username === username);
  if (!own || own.status === 'withdrawn') return null;
  return (
    <div class="notice tournament-own">
      <div class="row" aria-live="polite">
        <NextStep tournament={tournament} own={own} />
      </div>
      <div class="row">
        <span>{`Your rank: ${own.rank}. Your points: ${pointsText(own.points)}.`}</span>
        <details>
          <summary>Withdraw</summary>
          <Deed intent="leave">
            <button class="danger">Withdraw, and lose my remaining games</button>
          </Deed>
        </details>
      </div>
    </div>
  );
}

/** Without a script, this is how a waiting entrant sees their next game, and is seen to be there. */
export function refreshFor(tournament: Tournament, username: string): number | undefined {
  const own = tournament.standings.find((each) => each.username === username);
  const isWaiting = tournament.status === 'playing' && own?.status === 'entered';
  return isWaiting ? REFRESH_WITHOUT_SCRIPT_SECONDS : undefined;
}

function NextStep({ tournament, own }: { tournament: Tournament; own: Standing }): JSX.Element {
  const { playing, bye, round } = tournament;
  const game = playing.find(({ seats }) => seats.some((each) => each.username === own.username));
  const opponent = game?.seats.find((each) => each.username !== own.username);
  if (game && opponent) {
    return (
      <>
        <strong>Your game awaits you.</strong>
        <a class="button primary" href={`/games/${game.gameId ?? ''}`}>
          <span>
            Play <bdi>{displayName(opponent)}</bdi>
          </span>
        </a>
      </>
    );
  }
  if (own.status === 'absent') {
    return (
      <>
        <strong>You missed a game, and get no more until you say that you are back.</strong>
        <Deed intent="join">
          <button class="primary">I am back</button>
        </Deed>
      </>
    );
  }
  return (
    <strong>
      {bye?.username === own.username &&
        `You have a bye in round ${round}, which is worth a point. `}
      Any further game of yours will appear here.
    </strong>
  );
}
