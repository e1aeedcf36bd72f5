import type { App } from './http.ts';

export const serveExamples: (app: App) => Promise<void> = () => Promise.resolve();
