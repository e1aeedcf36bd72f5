import { checkKind } from 'parlour/testing';
import { expect, test } from 'vitest';
import shipChecks from '../../src/kinds/battleship/checks.ts';
import ships from '../../src/kinds/battleship/index.ts';
import huntChecks from '../../src/kinds/treasure-hunt/checks.ts';
import hunt from '../../src/kinds/treasure-hunt/index.ts';

/** The kind with something added to each event of a type. */
function leaking(kind, type, leak) {
  const decide = (state, seat, action, context) => {
    const decision = kind.rules.decide(state, seat, action, context);
    if (!Array.isArray(decision)) return decision;
    return decision.map((event) =>
      event.type === type ? { ...event, ...leak(event, state, action) } : event,
    );
  };
  return { ...kind, events: undefined, view: undefined, rules: { ...kind.rules, decide } };
}

test("Battleship's checks would catch a ship's facing being told", () => {
  const leaky = leaking(ships, 'placed', (_event, _state, { facing }) => ({ facing }));
  expect(() => checkKind(leaky, shipChecks)).toThrow(/A secret leaks.*facing/);
});

test("Treasure Hunt's checks would catch a hint that looks at the cave", () => {
  const leaky = leaking(hunt, 'hinted', ({ hint }, { cave }) => ({ hint: { ...hint, cave } }));
  expect(() => checkKind(leaky, huntChecks)).toThrow(/A secret leaks.*hint\.cave/);
});
