/** What a socket holds at first: a number, a text, a block of that type, or nothing. */
export type Filling = number | string | { type: string } | null;

/** How a block reads. `{NAME}` is a socket, and `{(NAME)}` one that may need brackets. */
export type Reading = readonly [python: string, javascript: string];

/** One of Parlour's own blocks. Its look, its place in the toolbox and its reading come from this. */
export interface Spec {
  shape: 'command' | 'reporter' | 'hat' | 'menu' | 'loop';
  /** `{NAME}` is a socket or, in a hat, a variable. */
  label: string;
  tooltip: string;
  sockets?: Record<string, Filling>;
  choices?: readonly string[];
  /** The name of the function that it reads as, in words, or else its reading in full. */
  reads?: string | Reading;
}

export type Specs = Record<string, Spec>;

/** The sockets or variables in a label, in order. */
export function namesIn(label: string): string[] {
  return [...label.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);
}

export const command = (
  label: string,
  reads: string | Reading,
  tooltip: string,
  sockets?: Spec['sockets'],
): Spec => ({ shape: 'command', label, reads, tooltip, sockets });

export const reporter: typeof command = (...parts) => ({ ...command(...parts), shape: 'reporter' });

export const hat: typeof command = (...parts) => ({ ...command(...parts), shape: 'hat' });

export function menu(choices: readonly string[]): Spec {
  return { shape: 'menu', label: '{CHOICE}', tooltip: '', choices };
}

/** Ends the type of an action's second shape, which reports what came of it. */
export const ANSWER = '_answer';

export function action(type: string, ...parts: Parameters<typeof command>): Specs {
  const spec = command(...parts);
  const tooltip = `${spec.tooltip} Reports true, or why it was refused.`;
  return { [type]: spec, [type + ANSWER]: { ...spec, shape: 'reporter', tooltip } };
}
