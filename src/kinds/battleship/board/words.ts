import type { Company } from 'parlour/board';
import { type Cell, type CommonEvent, itemAt, otherSeat, type Seat } from 'parlour/kind';
import { cellsOf, type Placement, ships } from '../fleet.ts';
import type { Event } from '../state.ts';

export function nameCell({ row, column }: Cell): string {
  return `row ${row}, column ${column}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  return `${Number((100 * chance).toFixed(chance < 0.1 ? 1 : 0))}%`;
}

/** Such as "Destroyer: row 3, columns 4 to 6". */
export function describePlacement(placement: Placement): string {
  const span = (axis: keyof Cell): string => {
    const numbers = cellsOf(placement).map((cell) => cell[axis]);
    const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
    return first === last ? `${axis} ${first}` : `${axis}s ${first} to ${last}`;
  };
  return `${capitalised(placement.ship)}: ${span('row')}, ${span('column')}`;
}

export function whose(seat: Seat, { viewer, names }: Company): string {
  return seat === viewer ? 'your' : `${itemAt(names, seat)}'s`;
}

export function narrate(event: Event | CommonEvent, company: Company): string | null {
  switch (event.type) {
    case 'started':
      return 'Both fleets are ready. The battle begins.';
    case 'hit':
    case 'miss': {
      const gunner = event.seat === company.viewer ? 'You' : itemAt(company.names, event.seat);
      const shot = `${gunner} fired at ${nameCell(event)}`;
      if (event.type === 'miss') return `${shot} and missed.`;
      const ship = `${whose(otherSeat(event.seat), company)} ${event.ship}`;
      return `${shot} and ${event.sunk ? 'sank' : 'hit'} ${ship}.`;
    }
    case 'revealed':
      return event.fleets.every((fleet) => fleet.length === ships.length)
        ? 'Both fleets are revealed.'
        : null;
    default:
      return null;
  }
}

export function nameTurn(event: Event | CommonEvent): string | null {
  if (event.type !== 'hit' && event.type !== 'miss') return null;
  const outcome = event.type === 'hit' && event.sunk ? 'sunk' : event.type;
  return `${event.row},${event.column} ${outcome}`;
}
