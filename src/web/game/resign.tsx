import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isChallenge, seatsStillIn } from '../lists/standing.ts';
import type { GameSession } from './session.ts';

const questions = {
  abort: 'End this game with no result?',
  lose: 'Resign, and lose this game?',
  leave: 'Leave this game, which goes on without you?',
};

interface ResignProps {
  session: GameSession;
  /** Whether the kind's rules let the others play on. */
  playsOn: boolean;
}

export function Resign({ session, playsOn }: ResignProps): JSX.Element {
  const effect = effectOf(session, playsOn);
  const isInvited = effect !== 'lose' && isChallenge(session.summary.game, session.username);
  const verb = isInvited ? 'Decline' : effect === 'abort' ? 'Abort' : 'Resign';
  const purpose = effect === 'abort' ? 'abort' : 'resign';
  // A question lapses when the game changes what the answer would do, so that it is asked anew.
  const [asked, setAsked] = useState<typeof effect | null>(null);
  const isSent = session.outbox.waiting.some((each) => each.purpose === purpose);
  const asking = asked === effect;
  const confirm = (): void => {
    setAsked(null);
    void session.outbox.send(purpose, { type: 'resign' });
  };
  return (
    <>
      {asking && <p>{questions[effect]}</p>}
      <button
        key="ask"
        aria-expanded={asking}
        disabled={isSent}
        onClick={() => setAsked(asking ? null : effect)}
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

function effectOf(session: GameSession, playsOn: boolean): keyof typeof questions {
  const { game } = session.summary;
  const stillIn = seatsStillIn(game);
  if (game.binding || game.seats.length === 1) return 'lose';
  if (game.status === 'open' && game.creator === session.username) return 'abort';
  if (playsOn && stillIn.length > 2) return 'leave';

  // Where it cannot be seen whose each turn was, never promise an abort that might be a loss.
  const { turns } = session.timeline;
  const hasWaited =
    game.turns < stillIn.length ||
    (turns.length === game.turns &&
      stillIn.some((seat) => turns.every((turn) => turn.seat !== undefined && turn.seat !== seat)));
  return hasWaited ? 'abort' : 'lose';
}
