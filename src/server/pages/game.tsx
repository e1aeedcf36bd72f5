import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

export const gamePages: (app: App, parlour: Parlour) => void = () => undefined;
