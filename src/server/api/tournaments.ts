import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

export const tournamentRoutes: (app: App, parlour: Parlour) => void = () => undefined;
