import { useMemo, useState } from 'parlour/board';
import type { Cell } from 'parlour/kind';
import { type Placement, type Ship, shipAt, shipLengths, withPlacement } from '../fleet.ts';
import type { Controls } from './chart.tsx';
import { gripOn, moved, rotated } from './draft.ts';
import { followDrag } from './drag.ts';
import type { Draft } from './use-draft.ts';
import { describePlacement } from './words.ts';

/** A ship that follows the arrow keys. */
interface Carried {
  origin: Placement;
  grip: number;
}

export interface Arranging {
  selected: Placement | undefined;
  carrying: boolean;
  /** Where a button has just had its effect. A drag must not scroll the chart under the finger. */
  spotlight: Cell | undefined;
  controls: Controls;
  select: (ship: Ship) => void;
  rotate: () => void;
  shuffle: () => void;
}

/** What drags, taps and keys do to a draft. */
export function useArranging(
  { fleet, change, shuffle }: Draft,
  size: number,
  announce: (sentence: string) => void,
): Arranging {
  const [chosen, setChosen] = useState<Ship | null>(null);
  const [carried, setCarried] = useState<Carried | null>(null);
  const find = (ship?: Ship | null): Placement | undefined =>
    fleet.find((placement) => placement.ship === ship);
  const selected = find(chosen);
  const [presses, setPresses] = useState(0);
  const spotlight = useMemo(() => structuredClone(selected ?? fleet[0]), [presses, fleet.length]);

  function put(placement: Placement, remark = ''): void {
    setChosen(placement.ship);
    change(withPlacement(fleet, placement));
    announce(`${describePlacement(placement)}. ${remark}`.trim());
  }

  function select(ship: Ship): void {
    const placement = find(ship);
    if (placement) put(placement, 'Selected. Choose a cell to move it to.');
  }

  function turn(placement: Placement | undefined, about?: Cell): void {
    if (!placement) return;
    const middle = Math.floor(shipLengths[placement.ship] / 2);
    put(rotated(placement, about ? gripOn(placement, about) : middle, fleet, size));
  }

  function onChoose(cell: Cell): void {
    const ship = shipAt(fleet, cell);
    setCarried(null);
    if (ship === chosen) turn(selected, cell);
    else if (ship) select(ship);
    else if (selected) put(moved(selected, 0, cell, fleet, size));
    else announce('Choose a ship first.');
  }

  function drop(placement: Placement, remark: string): void {
    put(placement, remark);
    setCarried(null);
  }

  function onKey(key: string, cell: Cell): boolean {
    const under = find(shipAt(fleet, cell));
    const choosing = key === 'Enter' || key === ' ';
    if (key.toLowerCase() === 'r') turn(carried ? selected : (under ?? selected), cell);
    else if (carried && key === 'Escape') drop(carried.origin, 'Put back.');
    else if (carried && selected && choosing) drop(selected, 'Put down.');
    else if (under && choosing) {
      setCarried({ origin: under, grip: gripOn(under, cell) });
      put(under, 'Picked up. Arrow keys move it, R rotates it and Enter puts it down.');
    } else return false;
    return true;
  }

  function onStep(cell: Cell): void {
    if (carried && selected) put(moved(selected, carried.grip, cell, fleet, size));
  }

  function onPress(press: PointerEvent, cell: Cell, cellUnder: (at: MouseEvent) => Cell): void {
    const held = find(shipAt(fleet, cell));
    if (!held) return;
    let latest = held;
    followDrag(press, {
      move(at) {
        latest = moved(held, gripOn(held, cell), cellUnder(at), fleet, size);
        setChosen(held.ship);
        change(withPlacement(fleet, latest));
      },
      end: () => drop(latest, ''),
    });
  }

  return {
    selected,
    carrying: carried !== null,
    controls: { onChoose, onKey, onStep, onPress, onLeave: () => setCarried(null) },
    spotlight,
    select(ship) {
      select(ship);
      setPresses(presses + 1);
    },
    rotate() {
      turn(selected ?? fleet[0]);
      setPresses(presses + 1);
    },
    shuffle() {
      setPresses(presses + 1);
      shuffle();
      setChosen(null);
      announce('The fleet is shuffled.');
    },
  };
}
