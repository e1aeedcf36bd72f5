import { type BoardProps, type JSX, useState } from 'parlour/board';
import { range } from 'parlour/kind';
import { Die } from './dice.tsx';
import { legalActions } from './rules.ts';
import type { Action, View } from './schemas.ts';
import { bidInWords, faceNames } from './words.ts';

/** It stays on the page between turns, so that a bid can be got ready and the focus is kept. */
export function Bidding({ view, viewer, awaiting, act }: BoardProps<View, Action>): JSX.Element {
  const [wish, setWish] = useState({ count: 1, face: 0 });
  const bids = legalActions(view).filter((action) => action.type === 'bid');
  const ofFace = (face?: number): typeof bids => bids.filter((each) => each.face === face);
  // The legal bid that is nearest to the wish. After the highest of all there is none.
  const bid = ofFace(wish.face).find(({ count }) => count >= wish.count) ?? bids[0];

  const myTurn = awaiting.some((seat) => seat === viewer);
  const button = (label: string, style: string, action?: Action): JSX.Element => {
    const press = (): void => {
      if (myTurn && action) void act(action).then(() => setWish({ count: 1, face: 0 }));
    };
    return (
      <button class={style} aria-disabled={!myTurn || !action} data-press-once onClick={press}>
        {label}
      </button>
    );
  };

  return (
    <div class="ld-bidding">
      <div class="ld-faces" role="radiogroup" aria-label="Face">
        {range(view.onesWild ? 2 : 1, 6).map((face) => (
          <label>
            <input
              type="radio"
              name="ld-face"
              aria-label={faceNames[face - 1]}
              checked={face === bid?.face}
              disabled={ofFace(face).length === 0}
              onChange={() => setWish({ ...wish, face })}
            />
            <Die face={face} />
          </label>
        ))}
      </div>
      <select
        aria-label="How many"
        disabled={!bid}
        value={bid?.count}
        onChange={(event) => bid && setWish({ ...bid, count: Number(event.currentTarget.value) })}
      >
        {ofFace(bid?.face).map(({ count }) => (
          <option key={count} value={count}>{`${count} ×`}</option>
        ))}
      </select>
      {button(bid ? `Bid ${bidInWords(bid)}` : 'No higher bid', 'primary', bid)}
      {button('Liar!', 'danger', view.bids.length > 0 ? { type: 'challenge' } : undefined)}
    </div>
  );
}
