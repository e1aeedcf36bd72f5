import { expect, test } from 'vitest';
import { pick, range, seededRandom, shuffled } from 'parlour/kind';
import { cellsOf, collides, fitsBoard, randomFleet, ships, withPlacement } from '../fleet.ts';
import { completed, makeDraft, moved, parseDraft, placementsToSend, rotated } from './draft.ts';

const random = seededRandom(1);
const inRows = ships.map((ship, n) => ({ ship, row: n + 1, column: 1, facing: 'west' }));
const destroyer = { ship: 'destroyer', row: 8, column: 4, facing: 'west' };
const isLegal = (fleet) => fleet.every((each) => fitsBoard(each, 10) && !collides(each, fleet));

test('a ship moves so that the cell it is held by lands where it is put', () => {
  expect(moved(destroyer, 2, { row: 7, column: 9 }, inRows, 10)).toMatchObject({
    row: 7,
    column: 7,
  });
});

test('a ship put over the edge or on another ship stops as close as it can', () => {
  expect(moved(destroyer, 0, { row: 7, column: 10 }, inRows, 10)).toMatchObject({
    row: 7,
    column: 8,
  });
  expect(moved(destroyer, 0, { row: 1, column: 5 }, inRows, 10)).toMatchObject({
    row: 1,
    column: 6,
  });
});

test('a ship turns clockwise about the cell it is held by', () => {
  const turned = rotated(destroyer, 1, inRows, 10);
  expect(turned.facing).toBe('north');
  expect(cellsOf(turned)[1]).toEqual({ row: 8, column: 5 });
});

test('no move or turn makes a draft illegal', () => {
  let fleet = randomFleet(10, random);
  for (const step of range(1, 2000)) {
    const [ship, to] = [pick(fleet, random), { row: random(10) + 1, column: random(10) + 1 }];
    const next = step % 2 ? moved(ship, 1, to, fleet, 10) : rotated(ship, 1, fleet, 10);
    fleet = withPlacement(fleet, next);
    expect(isLegal(fleet)).toBe(true);
  }
});

test('a half-placed fleet is completed around the ships that are there', () => {
  for (const count of range(0, 200).map((n) => n % 6)) {
    const fleet = completed(inRows.slice(0, count), 10, random);
    expect(fleet.slice(0, count)).toEqual(inRows.slice(0, count));
    expect([fleet.length, isLegal(fleet)]).toEqual([5, true]);
  }
});

function expectToArrive(draft, placed) {
  let fleet = placed;
  for (const placement of placementsToSend(draft, placed, 10)) {
    expect(fleet.length).toBeLessThan(5);
    fleet = withPlacement(fleet, placement);
    expect(isLegal(fleet)).toBe(true);
  }
  expect(fleet).toEqual(draft);
}

test('a draft replaces any half-sent fleet with no collision, and is whole only at the end', () => {
  for (const count of range(1, 600).map((n) => n % 5)) {
    const placed = shuffled(randomFleet(10, random), random).slice(0, count);
    expectToArrive(randomFleet(10, random), placed);
  }
});

test('two sent ships can swap places', () => {
  const swapped = inRows.with(2, { ...inRows[2], row: 4 }).with(3, { ...inRows[3], row: 3 });
  expectToArrive(swapped, inRows.slice(0, 4));
});

test('ships that were sent already are not sent again', () => {
  expect(placementsToSend(inRows, inRows.slice(0, 3), 10)).toEqual(inRows.slice(3));
});

test('a stored draft is read back, unless it is damaged or illegal', () => {
  const text = makeDraft(inRows);
  expect(parseDraft(text, 10)).toEqual(inRows);
  const damaged = ['', '{}', text.slice(0, -2), text.replace('2,1', '1,1'), `1${text}`];
  expect(damaged.map((each) => parseDraft(each, 10))).toEqual(damaged.map(() => null));
});
