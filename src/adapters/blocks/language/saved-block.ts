import type { Filling } from './spec.ts';

/** A block in Blockly's serialisation. */
export interface SavedBlock {
  type: string;
  x?: number;
  y?: number;
  inline?: boolean;
  fields?: Record<string, unknown>;
  extraState?: object;
  inputs?: Record<string, SavedInput>;
  next?: SavedInput;
}

/** A shadow is what shows in a socket while no block covers it. */
export interface SavedInput {
  shadow?: SavedBlock;
  block?: SavedBlock;
}

export function shadowOf(filling: Filling): SavedInput {
  if (filling === null) return {};
  if (typeof filling === 'object') return { shadow: filling };
  return typeof filling === 'number'
    ? { shadow: { type: 'math_number', fields: { NUM: filling } } }
    : { shadow: { type: 'text', fields: { TEXT: filling } } };
}
