import { expect, test } from 'vitest';
import { describePlacement, nameTurn, narrate, percent } from './words.ts';

const names = ['alice', 'bob'];
const miss = { type: 'miss', seat: 0, row: 3, column: 7 };
const hit = { ...miss, type: 'hit', ship: 'destroyer', sunk: false };
const sinking = { ...hit, sunk: true };

test.each([
  [miss, 0, 'You fired at row 3, column 7 and missed.'],
  [hit, 0, "You fired at row 3, column 7 and hit bob's destroyer."],
  [sinking, 1, 'alice fired at row 3, column 7 and sank your destroyer.'],
  [sinking, null, "alice fired at row 3, column 7 and sank bob's destroyer."],
  [{ type: 'placed', seat: 0, ship: 'destroyer' }, 1, null],
])('an event is told from the side of whoever is listening (%#)', (event, viewer, sentence) => {
  expect(narrate(event, { viewer, names })).toBe(sentence);
});

test('only shots are turns', () => {
  const events = [miss, hit, sinking, { type: 'started', seat: 0 }];
  expect(events.map(nameTurn)).toEqual(['3,7 miss', '3,7 hit', '3,7 sunk', null]);
});

test('a ship is described from its top or left end', () => {
  const placement = { ship: 'destroyer', row: 3, column: 6, facing: 'east' };
  expect(describePlacement(placement)).toBe('Destroyer: row 3, columns 4 to 6');
});

test('a small chance is not rounded to none', () => {
  expect([0, 0.0004, 0.0017, 0.214, 1].map(percent).join()).toBe('0%,<0.1%,0.2%,21%,100%');
});
