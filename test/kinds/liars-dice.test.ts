import { expect, test } from 'vitest';
import checks from '../../examples/liars-dice/checks.ts';
import kind from '../../examples/liars-dice/index.ts';
import { checkKind } from '../../src/sdk/testing.ts';
import { runParlour } from '../support/process.ts';

test.each(['check-kind', 'test-kind'])("Liar's Dice passes %s", async (command) => {
  expect(await runParlour([command, 'examples/liars-dice'])).toMatchObject({ status: 0 });
});

test('its checks notice dice that are shown to a neighbour', () => {
  const audience = (event) => (event.type === 'rolled' ? [event.seat, 0] : 'everyone');
  expect(() => checkKind({ ...kind, rules: { ...kind.rules, audience } }, checks)).toThrow(
    /A secret leaks to seat 0/,
  );
});
