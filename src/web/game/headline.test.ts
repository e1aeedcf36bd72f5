import { expect, test } from 'vitest';
import { headlineOf } from './headline.ts';

const NAMES = ['ada', 'bob', 'cyd', 'dee'];

/** As ada sees a game of four. Each letter of `outcomes` is a seat's. */
function headline(outcomes, reason, { left = [], remaining = [1, 1, 1, 1] } = {}) {
  const game = {
    seats: NAMES.map((username) => ({ username })),
    outcomes: [...outcomes].map((letter) => ({ w: 'won', l: 'lost', d: 'drawn' })[letter] ?? null),
    result: reason && { reason },
    clock: { remaining, allowance: [] },
    awaiting: [1],
    absent: [],
    turns: 9,
  };
  const { title, detail } = headlineOf({
    company: { viewer: 0, names: NAMES },
    summary: { game, seat: 0 },
    timeline: { departures: new Map(left) },
  });
  return [title, detail].filter(Boolean).join(' | ');
}

test.each([
  ['lwll', 'bob won'],
  ['wlww', 'You share the win | You, cyd and dee won.'],
  ['lwww', '3 players won | bob, cyd and dee won.'],
  ['wwww', 'Everyone won'],
  ['llll', 'Nobody won'],
  ['dddd', 'Draw'],
  ['ldld', 'Draw | bob and dee drew.'],
])('the outcomes %s read "%s"', (outcomes, expected) => {
  expect(headline(outcomes, 'play')).toBe(expected);
});

test('the player whose flag ended the game is named, and not one who left before', () => {
  const earlier = {
    left: [
      [1, 'timeout'],
      [2, 'resignation'],
    ],
    remaining: [5, 0, 5, 0],
  };
  expect(headline('wlll', 'timeout', earlier)).toBe('You won | dee ran out of time.');
});

test('someone who is knocked out is told so while play goes on', () => {
  expect(headline('l---', null)).toBe("bob's turn | You are out, and the others play on.");
});
