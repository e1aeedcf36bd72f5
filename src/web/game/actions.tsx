import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Rematch } from './rematch.tsx';
import { Resign } from './resign.tsx';
import type { GameSession } from './session.ts';

/** What can be done besides taking a turn, and where to go next. */
export function Actions({
  session,
  playsOn,
}: {
  session: GameSession;
  playsOn: boolean;
}): JSX.Element {
  const { game, seat } = session.summary;
  const { absent, binding, nextGameId, outcomes, rematchOffers, result, seats } = game;
  const { attemptId, tournamentId } = game;
  const hasOpponent = seats.length > 1 && seats.every((player) => player?.username);
  const isOffered =
    hasOpponent && seat !== null && rematchOffers.length > 0 && !rematchOffers.includes(seat);
  const isPlaying = seat !== null && !result && !outcomes[seat];

  // The players go on to a rematch that begins while they are here, but may come back to this game.
  const knownNext = useRef(nextGameId);
  useEffect(() => {
    if (seat !== null && nextGameId && !knownNext.current) location.assign(`/games/${nextGameId}`);
  }, [nextGameId]);

  return (
    <div class="game-actions" data-offered={isOffered || undefined}>
      {isPlaying && absent.length === 0 && <Resign session={session} playsOn={playsOn} />}
      {seat !== null && result && hasOpponent && !binding && !nextGameId && (
        <Rematch session={session} seat={seat} />
      )}
      {nextGameId && (
        <a class="button" href={`/games/${nextGameId}`}>
          Go to the next game
        </a>
      )}
      {seat !== null && !isPlaying && !binding && (
        <a class="button" href="/">
          New game
        </a>
      )}
      {tournamentId && (
        <a class="button" href={`/tournaments/${tournamentId}`}>
          Back to the tournament
        </a>
      )}
      {attemptId && (
        <a class="button" href={`/attempts/${attemptId}`}>
          Back to the attempt
        </a>
      )}
    </div>
  );
}
