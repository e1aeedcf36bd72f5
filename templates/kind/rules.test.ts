import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkKind, Table } from 'parlour/testing';
import kind from './index.ts';

test('whoever takes the last stone wins', () => {
  const table = new Table(kind, { options: { stones: 5 } });
  table.act(0, { type: 'take', count: 3 });
  assert.deepEqual(table.view(1), { stones: 2 });
  assert.equal(table.refusal(1, { type: 'take', count: 3 })?.code, 'too-few-stones');
  table.act(1, { type: 'take', count: 2 });
  assert.deepEqual(table.outcomes, ['lost', 'won']);
});

test('random games pass the conformance suite', () => {
  checkKind(kind);
});
