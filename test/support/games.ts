import { Client } from '../../src/client/client.ts';
import { ships } from '../../src/kinds/battleship/fleet.ts';
import { PASSWORD, type TestUser } from './users.ts';

/** The same user with a browser's cookie, whose games count as a person's. */
export async function byHand({ server, username }: TestUser) {
  const browser = Object.assign(new Client({ server }), { username });
  await browser.logIn({ username, password: PASSWORD });
  return browser;
}

/** Plays Connect 4 columns, such as "4453", with the two players taking turns. */
export async function playDrops(gameId: string, players: Client[], columns: string) {
  for (const [turn, column] of [...columns].entries()) {
    await players[turn % 2].act(gameId, { type: 'drop', column: Number(column) });
  }
}

/** The actions that lay a fleet along rows 1 to 5, with every front in the given column. */
export function fleetInRows(column = 1) {
  return ships.map(
    (ship, index) => ({ type: 'place', ship, row: index + 1, column, facing: 'west' }) as const,
  );
}

export async function placeFleet(gameId: string, player: Client, column = 1) {
  for (const action of fleetInRows(column)) await player.act(gameId, action);
}
