import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Review } from '../../shapes/review.ts';
import { persist } from '../live/backoff.ts';
import { pauseIfHidden } from '../live/poll.ts';
import type { Replay } from './replay.tsx';
import type { Sitting } from './sitting.ts';

const WAIT_SECONDS = 20;

/** Empty until a review is asked for. */
type Reviewing = Partial<Review> & { start: () => void };

export function useReview(sitting: Sitting): Reviewing {
  const [review, setReview] = useState<Review | null>(null);

  const fillIn = async (): Promise<void> => {
    const turns = sitting.timeline.turns.length;
    let latest: Review = { verdicts: [], turns, judged: 0 };
    setReview(latest);
    await sitting.ask(async (client, id) => {
      while (latest.judged < latest.turns) {
        const { judged } = latest;
        const wait = (): number => (document.hidden ? 0 : WAIT_SECONDS);
        latest = await persist(() => client.review(id, { judged, wait: wait() }));
        setReview(latest);
        await pauseIfHidden();
      }
      sitting.announce('The review is complete.');
    });
    if (latest.judged < latest.turns) setReview(null);
  };
  return { ...review, start: () => void fillIn() };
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
