import type { FastifyRequest } from 'fastify';
import type { Parlour } from '../../server/parlour.ts';
import type { Entrance } from '../../web/home/entrance.tsx';
import { findHunter } from './hunter.ts';

const clockFormat = new Intl.DateTimeFormat('en-GB', { timeStyle: 'long' });
const dateFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

export async function huntEntrance(parlour: Parlour, request: FastifyRequest): Promise<Entrance> {
  const now = parlour.time.now();
  const isHunting = (await findHunter(parlour, request))?.hunt.status === 'playing';
  return {
    text: `Welcome to Treasure Hunt, it's ${clockFormat.format(now)} on ${dateFormat.format(now)} at the server!`,
    link: isHunting ? { href: '/play_game', label: 'Go back to your hunt' } : null,
    action: '/start_game',
    label: 'Start Game',
    variant: {
      name: 'fair',
      label: 'Fair cave',
      help: 'A fair cave can be won by reasoning alone, but does not score.',
    },
  };
}
