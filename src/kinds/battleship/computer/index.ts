import { type Computer, itemAt, type Reviewer } from 'parlour/kind';
import { ships } from '../fleet.ts';
import type { Action } from '../schemas.ts';
import type { View } from '../state.ts';
import { aim } from './aim.ts';
import { hideShip } from './hide.ts';
import { judge } from './review.ts';
import type { Verdict } from './verdict.ts';

export const computer: Computer<View, Action> = {
  choose({ phase, size, fleets, shots }, seat, level, random) {
    if (phase !== 'placing') {
      return { type: 'fire', ...aim(size, itemAt(shots, seat), level, random) };
    }
    const fleet = itemAt(fleets, seat);
    if (fleet.length === ships.length) return { type: 'start' };
    return { type: 'place', ...hideShip(size, fleet, level, random) };
  },
};

export const reviewer: Reviewer<View, Verdict> = { judge };
