export type { Adapter } from './parlour.ts';
