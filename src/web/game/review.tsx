import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Waiting } from '../../client/client.ts';
import type { Problem } from '../../protocol/problem.ts';
import { pause } from '../live/backoff.ts';
import { keepPolling } from '../live/poll.ts';
import type { Replay } from './replay.tsx';
import type { GameSession } from './session.ts';

/** Drawing every verdict the moment that it came would keep the page busy all through a long game. */
const ASK_EVERY_MS = 250;

interface Progress {
  verdicts: (object | null)[];
  judged: number;
}

/** Empty until a review is asked for. */
type Reviewing = Partial<Progress> & { start: () => void };

export function useReview(session: GameSession): Reviewing {
  const [review, setReview] = useState<Progress | null>(null);

  const start = (): void => {
    const complete = new AbortController();
    const verdicts = session.timeline.turns.map((): object | null => null);
    let judged = 0;
    setReview({ verdicts, judged });

    const ask = async (waiting: Waiting): Promise<void> => {
      const query = { after: judged, ...waiting };
      const answer = await session.client.review(session.summary.game.id, query);
      for (const verdict of answer.verdicts) verdicts[verdict.turn - 1] = verdict;
      judged = answer.cursor;
      setReview({ verdicts: [...verdicts], judged });
      if (judged < answer.turns) return pause(ASK_EVERY_MS);
      complete.abort();
      session.announce('The review is complete.');
    };
    const refused = ({ detail }: Problem): void => {
      setReview(null);
      session.refuse(detail);
    };
    void keepPolling({ ask, refused }, complete.signal);
  };
  return { ...review, start };
}

interface PanelProps {
  session: GameSession;
  review: Reviewing;
  replay: Replay;
}

export function ReviewPanel({ session, review, replay }: PanelProps): JSX.Element | null {
  const { board, company } = session;
  const { verdicts, judged = 0, start } = review;
  if (!board.Review) return null;
  if (!verdicts) return <button onClick={start}>Review the game</button>;
  const turns = verdicts.length;
  return (
    <section class="game-review">
      <h2>Review</h2>
      {judged < turns && (
        <label class="muted">
          {`Working back from the last turn: ${judged} of ${turns}`}
          <progress max={turns} value={judged} />
        </label>
      )}
      {verdicts.length > 0 && (
        <board.Review {...company} verdicts={verdicts} shown={replay.shown} show={replay.show} />
      )}
    </section>
  );
}
