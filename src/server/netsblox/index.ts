import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

export interface NetsBloxSettings {
  cloud: string;
  id: string;
  secret: string;
}

export const netsblox: (
  app: App,
  parlour: Parlour,
  settings: NetsBloxSettings,
) => Promise<void> = () => Promise.resolve();
