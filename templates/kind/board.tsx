import type { Board } from 'parlour/board';
import { range } from 'parlour/kind';
import './board.css';
import type { Action, Event, Options, State, View } from './rules.ts';

export default {
  Component: ({ view, legalActions, act }) => (
    <div class="stones">
      <div class="stones-pile" aria-hidden="true">
        {range(1, view.stones).map((stone) => (
          <span key={stone} />
        ))}
      </div>
      <p>Stones left: {view.stones}</p>
      <div class="stones-choices">
        {legalActions.map((action) => (
          <button key={action.count} onClick={() => void act(action)}>
            Take {action.count}
          </button>
        ))}
      </div>
    </div>
  ),

  nameTurn: (event) => (event.type === 'took' ? `Take ${event.count}` : null),

  // A screen reader says this.
  narrate: (event, { names }) =>
    event.type === 'took' ? `${names[event.seat] ?? 'Someone'} took ${event.count}.` : null,
} satisfies Board<Options, State, View, Action, Event>;
