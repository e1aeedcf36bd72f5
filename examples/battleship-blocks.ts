// Two programs play a whole game of Battleship, with nothing but the blocks and the messages.
//
//   npx tsx examples/battleship-blocks.ts http://localhost:4567
import { randomInt, randomUUID } from 'node:crypto';
import { Battleship, Client } from 'parlour/client';

const SIZE = 10;
const server = process.argv[2] ?? 'http://localhost:4567';

async function play(game: Battleship, me: string): Promise<void> {
  const { blocks } = game;
  const anywhere = (): [number, number] => [randomInt(SIZE) + 1, randomInt(SIZE) + 1];
  const leads: [number, number][] = [];

  game.on('your turn', () => insist(() => blocks.fireAt(...(leads.pop() ?? anywhere()))));

  game.on('hit', ({ role, ship, row, column, sunk }) => {
    if (role === me) return;
    if (sunk) console.log(`${me} sank the ${ship}`);
    else leads.push([row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]);
  });

  game.on('game over', async ({ role }) => {
    if (role === me) console.log(`${me} won. Afloat: ${String(await blocks.activeShipsFor(me))}`);
    game.stopListening();
  });

  const ships = await blocks.allShips();
  if (typeof ships === 'string') throw new Error(ships);
  for (const ship of ships) {
    await insist(() => blocks.placeShip(ship, ...anywhere(), randomInt(2) ? 'north' : 'west'));
  }
  // Whoever is ready first is refused, and the other starts the game.
  await blocks.startGame();
  await game.listen();
}

/** Runs a block again for as long as it picks a cell that will not do. */
async function insist(block: () => Promise<true | string>): Promise<void> {
  for (let answer = await block(); answer !== true; answer = await block()) {
    if (!/^(Invalid position|Could not place|Already fired)/.test(answer)) throw new Error(answer);
  }
}

async function newUser(name: string): Promise<{ client: Client; username: string }> {
  const client = new Client({ server });
  const credentials = { username: `${name}-${randomInt(1e6)}`, password: randomUUID() };
  return { client, ...(await client.signUp(credentials)) };
}

const [ada, bob] = [await newUser('ada'), await newUser('bob')];
const { id } = await ada.client.createGame({ kind: 'battleship', opponent: bob.username });
console.log(`The board is at ${new URL(`/games/${id}`, server).href}`);
await Promise.all(
  [ada, bob].map(({ client, username }) => play(new Battleship(client, id), username)),
);
