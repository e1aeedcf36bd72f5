import { expect, test } from 'vitest';
import { scoringOf } from './scoring.ts';

const [ada, bob] = ['ada', 'bob'].map((username) => ({ id: username, username, bot: false }));
const won = (reason = 'play') => ({ winner: 0, reason });
const game = { kind: 'connect-four', options: {}, seats: [ada, bob], result: won() };
const hunt = { kind: 'treasure-hunt', options: { fair: false }, seats: [ada] };

test.each([
  ['scored', {}, {}],
  ['scored', hunt, { hinted: false }],
  ['personal', { seats: [ada, { ...bob, bot: true }] }, {}],
  ['resignation', { result: won('resignation') }, {}],
  ['timeout', { result: won('timeout') }, {}],
  ['no-account', { seats: [{ ...ada, username: null }, bob] }, {}],
  ['assisted', hunt, { hinted: true }],
  ['options', { ...hunt, options: { fair: true } }, { hinted: false }],
  ['options', { kind: 'battleship', options: { size: 11, firstShot: 'first-seat' } }, {}],
  [undefined, { result: null }, {}],
  [undefined, { result: { winner: null, reason: 'play' } }, {}],
])('scoring is %s for %j', (scoring, difference, state) => {
  expect(scoringOf({ ...game, ...difference }, state)).toBe(scoring);
});
