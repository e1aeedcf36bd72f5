import type { JSX } from 'parlour/board';
import type { Hint } from '../schemas.ts';
import type { Reason } from '../hints/plan.ts';
import type { View } from '../state.ts';
import { Icon, SenseSign } from './signs.tsx';
import { namePlay, newsOf, percent, senseLines } from './words.ts';

const reasons: Record<Reason, string> = {
  kill: 'The guard is certainly there.',
  approach: "The guard's room is certain, and this is a safe way towards it.",
  explore: 'It is safe, and on the way to learning something new.',
  retreat: 'Nothing more can be learnt safely, so head for a room with three safe exits.',
  stir: 'Miss on purpose: the guard may move, and is too far away to reach you.',
  gamble: 'Nothing is safe, and the guard is most likely there.',
};

/** What the last step brought, and what can be made out from here. */
export function Report({ view }: { view: View }): JSX.Element | null {
  const step = view.trail.at(-1);
  if (!step) return null;
  if (view.cave && !step.outcome) return <p class="notice">You gave up the hunt.</p>;
  return (
    <div class="cave-report">
      {newsOf(step).map((line) => (
        <p key={line} class="notice">
          {line}
        </p>
      ))}
      {!step.outcome && (
        <>
          <p class="cave-whereabouts">{`You are in room : ${step.room}`}</p>
          <p>{`Exits go to <${view.exits.join(',')}>`}</p>
          {step.senses.map((hazard) => (
            <p key={hazard} class="cave-sensed">
              <Icon>
                <SenseSign hazard={hazard} />
              </Icon>
              {senseLines[hazard]}
            </p>
          ))}
        </>
      )}
    </div>
  );
}

export function adviceOf({ action, reason, risk }: Hint): string {
  const warning = risk > 0 ? ` The risk of losing is ${percent(risk)}.` : '';
  return `${namePlay(action)}. ${reasons[reason]}${warning}`;
}

export function Advice({ hint }: { hint: Hint }): JSX.Element {
  return (
    <p class="notice">
      <strong>Best:</strong> {adviceOf(hint)}
    </p>
  );
}

interface HintButtonProps {
  hinted: boolean;
  /** Left out when the button submits a form. */
  ask?: () => void;
}

export function HintButton({ hinted, ask }: HintButtonProps): JSX.Element {
  return (
    <div class="cave-hint">
      <button type={ask ? 'button' : 'submit'} aria-describedby="cave-hint-cost" onClick={ask}>
        Hint
      </button>{' '}
      <span id="cave-hint-cost" class="muted">
        {hinted
          ? 'This game has had a hint, so it does not score.'
          : 'Costs no turn, but a hinted game does not score.'}
      </span>
    </div>
  );
}
