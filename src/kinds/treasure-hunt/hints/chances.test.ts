import { expect, test } from 'vitest';
import { range, seededRandom, unchained } from 'parlour/kind';
import { dealCave, exitsOf, hazards, holds, rooms } from '../cave.ts';
import { rules } from '../rules.ts';
import { act, deal, enter, wander } from '../testing.ts';
import { chancesGiven } from './chances.ts';
import { spellsKept } from './knowledge.ts';

/** Relabels the rooms by a symmetry of the cave that takes `start` to room 1. */
function turnedToRoomOne(start) {
  const order = [start, ...exitsOf(start)];
  const labels = new Map([[start, 1], ...exitsOf(start).map((r, i) => [r, exitsOf(1)[i]])]);
  for (const known of order) order.push(...exitsOf(known).filter((r) => !order.includes(r)));
  const extend = (index) => {
    const next = order[index];
    if (next === undefined) return true;
    const near = exitsOf(next).filter((r) => labels.has(r));
    return rooms.some((label) => {
      if ([...labels.values()].includes(label)) return false;
      if (!near.every((r) => exitsOf(labels.get(r)).includes(label))) return false;
      labels.set(next, label);
      return extend(index + 1) || !labels.delete(next);
    });
  };
  extend(4);
  return (from) => labels.get(from);
}

const random = seededRandom(1);
const turns = rooms.map(turnedToRoomOne);
// Real deals, turned so that all of them are entered at room 1.
const caves = range(1, 350_000).map(() => {
  const { cave, entrance } = dealCave(random);
  const turn = turns[entrance - 1];
  return { guard: turn(cave.guard), pits: cave.pits.map(turn), bats: cave.bats.map(turn) };
});

/** Replays a trail in every sampled cave by the real rules, and keeps those that repeat it. */
function survivors(trail) {
  return caves.flatMap((dealt) => {
    let state = { cave: dealt, trail: { last: trail[0] } };
    for (const step of trail.slice(1)) {
      // Every landing and every rumble is as likely in one cave as in another, so they are forced.
      const batless = () => rooms.filter((room) => !state.cave.bats.includes(room));
      const forced = (bound) => {
        if (bound === 2) return Number(step.rumbled);
        return bound === 17 ? Math.max(batless().indexOf(step.room), 0) : random(bound);
      };
      const action = { type: step.type === 'shot' ? 'shoot' : 'move', room: step.target };
      const events = rules.decide(state, 0, action, { random: forced });
      if (JSON.stringify(events.at(-1)) !== JSON.stringify(step)) return [];
      state = { cave: events[0].cave ?? state.cave, trail: { last: step } };
    }
    return [state.cave];
  });
}

const move = (room) => ({ type: 'move', room });
const shoot = (room) => ({ type: 'shoot', room });
const far = { guard: 18, pits: [13, 16, 19], bats: [13, 17, 20] };
const scripted =
  (...draws) =>
  () =>
    draws.shift();

test.each([
  ['at the entrance', {}, [], []],
  ['by a pit and the guard', { guard: 3, pits: [10, 16, 19] }, [move(2)], []],
  ['after bats have moved', { bats: [3, 17, 20] }, [move(2), move(3), move(7)], [4]],
  ['after the guard has moved', { guard: 3 }, [move(2), shoot(1), shoot(1), move(1)], [1, 1, 1, 0]],
])('the chances match rejection sampling %s', (_name, cave, actions, draws) => {
  const source = scripted(...draws);
  const hunt = actions.reduce((h, a) => act(h, a, source), enter({ ...far, ...cave }, 1));
  const chances = chancesGiven(hunt.knowledge);
  const sample = survivors(unchained(hunt.trail));
  expect(sample.length).toBeGreaterThan(1000);
  for (const hazard of hazards) {
    for (const room of rooms) {
      const chance = chances[hazard][room - 1];
      const seen = sample.filter((kept) => holds(kept, room, hazard)).length / sample.length;
      const error = Math.sqrt((chance * (1 - chance)) / sample.length);
      // The chances come from a sample too, early in a hunt.
      const allowed = error === 0 ? 0 : 4 * error + 0.002;
      expect(Math.abs(seen - chance), `${hazard} in ${room}`).toBeLessThanOrEqual(allowed);
    }
  }
});

test('the chances add up and never rule out the truth, however long the hunt', () => {
  let longest = 0;
  for (const seed of range(1, 100)) {
    const source = seededRandom(seed);
    const hunt = wander(deal(false, source), seed % 10 === 0 ? 3000 : seed, source);
    const chances = chancesGiven(hunt.knowledge);
    longest = Math.max(longest, hunt.knowledge.guard.latest.length);
    for (const hazard of hazards) {
      expect(chances[hazard].reduce((a, b) => a + b)).toBeCloseTo(hazard === 'guard' ? 1 : 3, 9);
      const wrong = (room) => chances[hazard][room - 1] === Number(!holds(hunt.cave, room, hazard));
      expect(rooms.filter(wrong)).toEqual([]);
    }
  }
  expect(longest).toBe(spellsKept);
});
