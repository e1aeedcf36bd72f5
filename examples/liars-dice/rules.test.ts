import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Table } from 'parlour/testing';
import kind from './index.ts';

/** Luck that rolls these faces, and then sixes. */
function rolling(...faces: number[]) {
  return () => (faces.shift() ?? 6) - 1;
}

test('a bid must beat the last, and fit the table', () => {
  const table = new Table(kind);
  const refusal = (count: number, face: number) => table.refusal(1, { type: 'bid', count, face });
  assert.equal(table.refusal(0, { type: 'challenge' })?.code, 'no-bid');
  table.act(0, { type: 'bid', count: 3, face: 4 });
  assert.equal(refusal(3, 5), null);
  assert.equal(refusal(4, 2), null);
  assert.match(refusal(3, 4)?.message, /^Bid more dice/);
  assert.match(refusal(2, 6)?.message, /^Bid more dice/);
  assert.match(refusal(4, 1)?.message, /^Ones are wild/);
  assert.match(refusal(11, 4)?.message, /only 10 dice/);
});

test('wild ones make a bid good, and the loser starts the next round', () => {
  for (const onesWild of [true, false]) {
    const table = new Table(kind, { options: { dice: 2, onesWild }, random: rolling(1, 4, 2, 4) });
    table.act(0, { type: 'bid', count: 3, face: 4 });
    table.act(1, { type: 'challenge' });
    assert.deepEqual(table.view(null).diceLeft, onesWild ? [2, 1] : [1, 2]);
    assert.deepEqual(table.awaiting, [onesWild ? 1 : 0]);
  }
});

test('play goes on without those who run out of time or dice', () => {
  const table = new Table(kind, { seats: 4, options: { dice: 1 }, random: rolling() });
  table.timeOut(0);
  table.act(1, { type: 'bid', count: 1, face: 2 });
  table.act(2, { type: 'challenge' });
  assert.deepEqual(table.outcomes, ['lost', 'lost', null, null]);
  table.act(2, { type: 'bid', count: 2, face: 6 });
  table.act(3, { type: 'challenge' });
  assert.deepEqual(table.outcomes, ['lost', 'lost', 'won', 'lost']);
});
