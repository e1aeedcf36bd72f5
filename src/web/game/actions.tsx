import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { itemAt } from '../../engine/lists.ts';
import { otherSeat, type Seat } from '../../engine/rules.ts';
import { isChallenge } from '../lists/standing.ts';
import type { GameSession } from './session.ts';

interface SeatProps {
  session: GameSession;
  seat: Seat;
}

/** What can be done besides taking a turn, and where to go next. */
export function Actions({ session }: { session: GameSession }): JSX.Element {
  const { game, seat } = session.summary;
  const { absent, nextGameId, rematchOffers, result, seats, tournamentId } = game;
  const hasOpponent = seats.length > 1 && seats.every((player) => player?.username);
  const isOffered = hasOpponent && seat !== null && rematchOffers.includes(otherSeat(seat));

  // The players go on to a rematch that begins while they are here, but may come back to this game.
  const knownNext = useRef(nextGameId);
  useEffect(() => {
    if (seat !== null && nextGameId && !knownNext.current) location.assign(`/games/${nextGameId}`);
  }, [nextGameId]);

  return (
    <div class="game-actions" data-offered={isOffered || undefined}>
      {seat !== null && !result && absent.length === 0 && <Resign session={session} seat={seat} />}
      {seat !== null && result && hasOpponent && !tournamentId && !nextGameId && (
        <Rematch session={session} seat={seat} />
      )}
      {nextGameId && (
        <a class="button" href={`/games/${nextGameId}`}>
          Go to the next game
        </a>
      )}
      {seat !== null && result && !tournamentId && (
        <a class="button" href="/">
          New game
        </a>
      )}
      {tournamentId && (
        <a class="button" href={`/tournaments/${tournamentId}`}>
          Back to the tournament
        </a>
      )}
    </div>
  );
}

function Resign({ session, seat }: SeatProps): JSX.Element {
  const { game } = session.summary;
  // Seats take turns, so each has had one once there have been as many as there are seats.
  const counts = game.tournamentId !== null || game.seats.length === 1 || game.turns > 1;
  const invited = isChallenge(game, itemAt(session.company.names, seat));
  const verb = counts ? 'Resign' : invited ? 'Decline' : 'Abort';
  // A question about aborting lapses when a turn makes the game count, so that it is asked anew.
  const purpose = counts ? 'resign' : 'abort';
  const [asked, setAsked] = useState<typeof purpose | null>(null);
  const isSent = session.outbox.waiting.some((each) => each.purpose === purpose);
  const asking = asked === purpose;
  const confirm = (): void => {
    setAsked(null);
    void session.outbox.send(purpose, { type: 'resign' });
  };
  return (
    <>
      {asking && <p>{counts ? 'Resign, and lose this game?' : 'End this game with no result?'}</p>}
      <button
        key="ask"
        aria-expanded={asking}
        disabled={isSent}
        onClick={() => setAsked(asking ? null : purpose)}
      >
        {asking ? 'Keep playing' : verb}
      </button>
      {asking && (
        <button class="danger" onClick={confirm}>
          {`Yes, ${verb.toLowerCase()}`}
        </button>
      )}
    </>
  );
}

function Rematch({ session, seat }: SeatProps): JSX.Element {
  const { rematchOffers } = session.summary.game;
  const opponent = session.company.names[otherSeat(seat)] ?? '';
  const mine = rematchOffers.includes(seat);
  const theirs = rematchOffers.includes(otherSeat(seat));
  // An offer that goes without having been withdrawn here has been turned down.
  const offered = useRef(false);
  useLayoutEffect(() => {
    if (mine || theirs) offered.current = mine;
  }, [mine, theirs]);
  const offer = (): void => void session.ask('POST', 'rematch');
  const cancel = (): void => {
    offered.current = false;
    void session.ask('DELETE', 'rematch');
  };
  return (
    <>
      <p role="status">
        {mine && `Waiting for ${opponent} to accept a rematch.`}
        {theirs && `${opponent} offers a rematch.`}
        {offered.current && !mine && !theirs && 'The rematch was declined.'}
      </p>
      <button class={mine ? '' : 'primary'} onClick={mine ? cancel : offer}>
        {mine ? 'Withdraw the offer' : theirs ? 'Accept rematch' : 'Rematch'}
      </button>
      {theirs && <button onClick={cancel}>Decline</button>}
    </>
  );
}
