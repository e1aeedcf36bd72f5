import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Waiting } from '../../client/client.ts';
import type { Problem } from '../../shapes/problem.ts';
import { pause } from '../live/backoff.ts';
import { keepPolling } from '../live/poll.ts';
import type { Replay } from './replay.tsx';
import type { Sitting } from './sitting.ts';

/** Drawing every verdict the moment that it came would keep the page busy all through a long game. */
const ASK_EVERY_MS = 250;

interface Progress {
  verdicts: (object | null)[];
  judged: number;
}

/** Empty until a review is asked for. */
type Reviewing = Partial<Progress> & { start: () => void };

export function useReview(sitting: Sitting): Reviewing {
  const [review, setReview] = useState<Progress | null>(null);

  const start = (): void => {
    const complete = new AbortController();
    const verdicts = sitting.timeline.turns.map((): object | null => null);
    let judged = 0;
    setReview({ verdicts, judged });

    const ask = async (waiting: Waiting): Promise<void> => {
      const query = { after: judged, ...waiting };
      const answer = await sitting.client.review(sitting.summary.game.id, query);
      for (const verdict of answer.verdicts) verdicts[verdict.turn - 1] = verdict;
      judged = answer.cursor;
      setReview({ verdicts: [...verdicts], judged });
      if (judged < answer.turns) return pause(ASK_EVERY_MS);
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
  const { verdicts, judged = 0, start } = review;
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
