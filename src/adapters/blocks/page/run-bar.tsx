import type { JSX } from 'preact';
import { DELAYS_MS, type Playback } from './playback.ts';

const shapes = {
  run: 'M3 1.5v13L14.5 8z',
  step: 'M1.5 2v12l9-6zM11.5 2h3v12h-3z',
  stop: 'M2.5 2.5h11v11h-11z',
};

/** None is ever `disabled`, which would take the keyboard's focus from it. */
export function RunBar({ playback }: { playback: Playback }): JSX.Element {
  const { state, duty, speed } = playback;
  return (
    <div class="blocks-controls" role="group" aria-label="Program" data-state={state}>
      <button class="primary" onClick={() => playback.play()}>
        <Icon shape="run" />
        Run
      </button>
      <button aria-disabled={duty !== null} onClick={() => duty ?? playback.step()}>
        <Icon shape="step" />
        Step
      </button>
      <button class="danger" aria-disabled={state === 'stopped'} onClick={() => playback.stop()}>
        <Icon shape="stop" />
        Stop
      </button>
      <label>
        Speed
        <input
          type="range"
          min={0}
          max={DELAYS_MS.length - 1}
          value={speed}
          aria-valuetext={`${speed + 1} of ${DELAYS_MS.length}`}
          onInput={({ currentTarget }) => playback.setSpeed(currentTarget.valueAsNumber)}
        />
      </label>
    </div>
  );
}

function Icon({ shape }: { shape: keyof typeof shapes }): JSX.Element {
  return (
    <svg viewBox="0 0 16 16" width="16" height="16" fill="currentColor" aria-hidden="true">
      <path d={shapes[shape]} />
    </svg>
  );
}
