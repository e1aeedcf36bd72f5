import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Waiting } from '../../client/client.ts';
import type { Problem } from '../../shapes/problem.ts';
import type { Review } from '../../shapes/review.ts';
import { pause } from '../live/backoff.ts';
import { keepPolling } from '../live/poll.ts';
import type { Replay } from './replay.tsx';
import type { Sitting } from './sitting.ts';

/** Each answer holds every verdict so far, which in a long game is a lot to draw. */
const ASK_EVERY_MS = 500;

/** Empty until a review is asked for. */
type Reviewing = Partial<Review> & { start: () => void };

export function useReview(sitting: Sitting): Reviewing {
  const [review, setReview] = useState<Review | null>(null);

  const start = (): void => {
    const complete = new AbortController();
    let latest: Review = { verdicts: [], turns: sitting.timeline.turns.length, judged: 0 };
    setReview(latest);

    const ask = async (waiting: Waiting): Promise<void> => {
      const query = { judged: latest.judged, ...waiting };
      latest = await sitting.client.review(sitting.summary.game.id, query);
      setReview(latest);
      if (latest.judged < latest.turns) return pause(ASK_EVERY_MS);
      complete.abort();
      sitting.announce('The review is complete.');
    };
    const refused = ({ detail }: Problem): void => {
      setReview(null);
      sitting.refuse(detail);
    };
    void keepPolling({ ask, refused }, complete.signal);
  };
  return { ...review, start };
}

interface PanelProps {
  sitting: Sitting;
  review: Reviewing;
  replay: Replay;
}

export function ReviewPanel({ sitting, review, replay }: PanelProps): JSX.Element {
  const { board, company } = sitting;
  const { verdicts, turns = 0, judged = 0, start } = review;
  if (!verdicts) return <button onClick={start}>Review the game</button>;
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
