import type { FastifyRequest } from 'fastify';
import type { Entrance } from '../web/home/entrance.tsx';
import type { App } from './http.ts';
import type { Parlour } from './parlour.ts';

/** One kind of game in someone else's vocabulary. It is left out where that kind is not hosted. */
export interface Adapter {
  kind: string;
  /** Adds routes under `/api`. */
  api?(app: App, parlour: Parlour): void;
  pages?(app: App, parlour: Parlour): void;
  /** Adds routes that are neither, and so have no logins. */
  site?(app: App, parlour: Parlour): Promise<void>;
  /** What the kind's card on the home page offers, in place of the usual ways to play. */
  entrance?(parlour: Parlour, request: FastifyRequest): Promise<Entrance>;
  /** Where a game can be played with no JavaScript. */
  form?(gameId: string): { href: string; label: string };
}
