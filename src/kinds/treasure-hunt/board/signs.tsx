import type { ComponentChildren, JSX } from 'parlour/board';
import type { Hazard } from '../cave.ts';

// Every sign fits a square of 24 around the origin, and differs from the rest in shape.

const hazardShapes: Record<Hazard, string> = {
  bats: 'M0-3 2-6 3-2Q7-8 12-5 10-2 11 3 8 0 6 5 3 2 0 8-3 2-6 5-8 0-11 3-10-2-12-5-7-8-3-2L-2-6Z',
  guard: 'M-9-11-4-5H4L9-11V1Q8 10 0 10T-9 1ZM-6.5-2-1 2-5.5 3.5ZM6.5-2 1 2 5.5 3.5Z',
  pit: 'M-11 4a11 6 0 1 0 22 0a11 6 0 1 0-22 0ZM-8 4a8 3.5 0 1 0 16 0a8 3.5 0 1 0-16 0ZM-2-12H2V-8H5L0-3-5-8H-2Z',
};

const senseShapes: Record<Hazard, string> = {
  bats: 'M-6-3q2 3 0 6M-2-6q4 6 0 12M3-8q6 8 0 16',
  guard: 'M-5-7q-3 3.5 0 7t0 7M0-8q-3 4 0 8t0 8M5-7q-3 3.5 0 7t0 7',
  pit: 'M-8-3H1a2.5 2.5 0 1 0-2.5-2.5M-8 1H6a2.5 2.5 0 1 0-2-4M-6 5H1a2 2 0 1 1-1.5 3.2',
};

export function HazardSign({ hazard }: { hazard: Hazard }): JSX.Element {
  return <path class={`cave-hazard cave-${hazard}`} d={hazardShapes[hazard]} />;
}

export function SenseSign({ hazard, stale }: { hazard: Hazard; stale?: boolean }): JSX.Element {
  return (
    <g class={`cave-sense cave-${hazard}${stale ? ' cave-stale' : ''}`}>
      <circle r="12" />
      <path d={senseShapes[hazard]} transform="scale(.88)" />
    </g>
  );
}

export function SafeSign(): JSX.Element {
  return <path class="cave-safe" d="M-7 0-2 6 7-6" />;
}

export function TorchSign(): JSX.Element {
  return (
    <g>
      <path class="cave-handle" d="M-3.5 1H3.5L1.5 12H-1.5Z" />
      <path class="cave-flame" d="M0-12Q8-5 5-1 0 4-5-1-7-4-3-8L-2-5Q1-8 0-12Z" />
    </g>
  );
}

/** A sign within a line of text, which must say the same in words. */
export function Icon({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg class="cave-icon" viewBox="-15 -15 30 30" width="24" height="24" aria-hidden="true">
      <circle r="15" />
      {children}
    </svg>
  );
}
