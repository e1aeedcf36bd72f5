/** `parlour/client`: the API as typed methods, and the loop of a bot. See docs/bots.md. */
export { Problem } from '../protocol/problem.ts';
export { Battleship, type Message, type MessageOf } from '../adapters/battleship-service/client.ts';
export { Client } from './client.ts';
export type { Bot } from './bot.ts';
export { play } from './play.ts';
export type { Turn } from './turn.ts';
export type { ActionOf, EventOf, Pov, ViewOf } from './types.ts';
export type { KindName, KnownKinds } from './built-in.ts';
export { TournamentClient } from './tournaments.ts';
