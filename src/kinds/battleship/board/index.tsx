import { type Board, type JSX, useLayoutEffect, useRef } from 'parlour/board';
import { itemAt } from 'parlour/kind';
import type { Verdict } from '../computer/verdict.ts';
import { ships } from '../fleet.ts';
import type { Action, Options } from '../schemas.ts';
import { type Event, fold, type State, type View } from '../state.ts';
import { Battle } from './battle.tsx';
import { Placing } from './placing.tsx';
import type { Props } from './props.ts';
import { Review } from './review.tsx';
import { nameTurn, narrate } from './words.ts';
import './caption.css';
import './chart.css';
import './marks.css';
import './panels.css';
import './ships.css';

const board: Board<Options, State, View, Action, Event, Verdict> = {
  fold,
  Component: Sea,
  Review,
  narrate,
  nameTurn,
  prompt(view, seat) {
    if (view.phase !== 'placing') return null;
    return itemAt(view.placed, seat).length < ships.length ? 'Place your fleet' : 'Starting';
  },
};

function Sea(props: Props): JSX.Element {
  const { view, viewer, finalView, onCell } = props;
  const sea = useRef<HTMLDivElement>(null);
  const placing = viewer !== null && view.phase === 'placing' && !finalView && !onCell;
  // The battle replaces the Ready button, and the keyboard's focus must not vanish with it.
  const hasFocus = sea.current?.contains(document.activeElement) ?? false;
  // On a phone Ready is far down the page, from where nobody sees whose turn it is, or the clocks.
  const wasPlacing = useRef(placing);
  useLayoutEffect(() => {
    if (wasPlacing.current && !placing) scrollTo(0, 0);
    wasPlacing.current = placing;
  }, [placing]);
  return (
    <div class="sea" ref={sea}>
      {placing ? <Placing {...props} seat={viewer} /> : <Battle {...props} takesFocus={hasFocus} />}
    </div>
  );
}

export default board;
