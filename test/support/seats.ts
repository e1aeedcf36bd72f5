import { fileURLToPath } from 'node:url';
import type { Client } from '../../src/client/client.ts';
import { type LoadedKind, loadKind } from '../../src/loader/load-kind.ts';
import { startServer } from './server.ts';
import { ManualTime } from './time.ts';

const fixture = (name: string) =>
  loadKind(fileURLToPath(new URL(`../kinds/fixtures/${name}.ts`, import.meta.url)));

export const [highest, sudden] = await Promise.all(['highest', 'sudden'].map(fixture));

export const pick = (number: number) => ({ type: 'pick', number });
export const add = (number: number) => ({ type: 'add', number });
export const resign = { type: 'resign' };

/** A server with four users and time standing still, which hosts only these kinds. */
export async function startRoom(
  kinds: LoadedKind[] = [highest, sudden],
  options: Parameters<typeof startServer>[0] = {},
) {
  const time = new ManualTime();
  const server = await startServer({ kinds, time, ...options });
  const [ada, bob, cat, dan] = await Promise.all(['ada', 'bob', 'cat', 'dan'].map(server.user));
  /** Gives the id of a game of Highest between ada, bob and cat, unless the request says otherwise. */
  const create = async (request = {}) =>
    (await ada.createGame({ kind: 'highest', opponents: ['bob', 'cat'], ...request })).id;
  return { server, time, ada, bob, cat, dan, create };
}

/** Each player picks their number, in order. */
export async function playRound(id: string, players: Client[], numbers: number[]) {
  for (const [place, player] of players.entries()) await player.act(id, pick(numbers[place]));
}

/** What each user's profile says of a kind: "1 won", or "" for nothing. */
export function recordsOf(users: (Client & { username: string })[], kind = 'highest') {
  return Promise.all(
    users.map(async (user) => {
      const tally = Object.entries((await user.user(user.username)).records[kind] ?? {});
      return tally.flatMap(([outcome, games]) => (games ? `${games} ${outcome}` : [])).join(', ');
    }),
  );
}
