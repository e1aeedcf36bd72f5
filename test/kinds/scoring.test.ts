import { expect, test } from 'vitest';
import { builtInKinds } from '../../src/cli/built-in.ts';
import { scoringOf } from '../../src/ranking/scoring.ts';

const [ada, bob] = ['ada', 'bob'].map((username) => ({ id: username, username, bot: false }));
const won = (reason = 'play') => ({ winner: 0, reason });
const options = { columns: 7, rows: 6, connect: 4 };
const game = { kind: 'connect-four', options, seats: [ada, bob], programs: [], result: won() };
const hunt = { kind: 'treasure-hunt', options: { fair: false }, seats: [ada] };

test.each([
  ['scored', {}, {}],
  ['scored', hunt, { hinted: false }],
  ['personal', { seats: [ada, { ...bob, bot: true }] }, {}],
  ['personal', { programs: [1] }, {}],
  ['resignation', { result: won('resignation') }, {}],
  ['timeout', { result: won('timeout') }, {}],
  ['no-account', { seats: [{ ...ada, username: null }, bob] }, {}],
  ['assisted', hunt, { hinted: true }],
  ['options', { ...hunt, options: { fair: true } }, { hinted: false }],
  ['options', { kind: 'battleship', options: { size: 11, firstShot: 'first-seat' } }, {}],
  [undefined, { result: null }, {}],
  [undefined, { result: { winner: null, reason: 'play' } }, {}],
])('scoring is %s for %j', async (scoring, difference, state) => {
  const record = { ...game, ...difference };
  const kind = (await builtInKinds()).find(({ id }) => id === record.kind);
  expect(scoringOf(kind, record, state)).toBe(scoring);
});
