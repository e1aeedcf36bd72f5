import type { Game } from '../protocol/game.ts';
import { displayName } from './player-name.tsx';
import { inWords, listed } from './wording.ts';

/** No person's username begins so. */
const COMPUTER = 'computer-';

export function isComputer(player: Game['seats'][number]): boolean {
  return player?.username?.startsWith(COMPUTER) ?? false;
}

/** What to call each seat. The computer may hold several, and claims no level if it plays at random. */
export function seatNames({ computer, seats }: Game): string[] {
  const names = seats.map((player, seat) => {
    if (!player) return seats.length === 2 ? 'Your opponent' : `Player ${seat + 1}`;
    return isComputer(player) && computer === 'random' ? 'Random player' : displayName(player);
  });
  return names.map((name, seat) => {
    const alike = [...names.keys()].filter((each) => names[each] === name);
    if (alike.length === 1 || !isComputer(seats[seat] ?? null)) return name;
    // Short, as a phone has little room for each of many players.
    const short = computer === 'random' ? 'Random' : inWords(name.slice(COMPUTER.length));
    return `${short} ${alike.indexOf(seat) + 1}`;
  });
}

/** How many of so many names a line spells out, before "and 5 others". */
export function namesShown(count: number): number {
  return count > 3 ? 2 : count;
}

/** Such as "ada, bob and 5 others". */
export function someNames(names: string[]): string {
  const shown = names.slice(0, namesShown(names.length));
  const others = names.length - shown.length;
  return listed(others > 0 ? [...shown, `${others} others`] : shown);
}
