/** A piece of Snap!'s file format. */
export interface Xml {
  xml: string;
}

/** What goes in a block's slot: typed text, a reporter, or a script. */
export type Input = string | number | Xml | Xml[];

export interface Slot {
  name: string;
  type?: 'text' | 'number' | 'any';
  initial?: string;
  /** A menu, beside which anything may still be typed. */
  choices?: readonly string[];
}

interface Heading {
  /** With `_` for each slot. */
  label: string;
  slots?: Slot[];
  type?: 'reporter' | 'command';
  /** What "help…" shows. A block without it is the library's own, and stays out of the palette. */
  help?: string;
  /** Leaves a gap above it in the palette. */
  beginsGroup?: true;
}

/** A custom block. Calling it gives the block with its slots filled. */
export interface CustomBlock {
  (...inputs: Input[]): Xml;
  definition: Xml;
}

/** A variable's reporter. */
export interface Variable extends Xml {
  name: string;
}

const CATEGORY = { name: 'Parlour', color: '31,122,92,1' };
const slotTypes = { text: '%txt', number: '%n', any: '%s' };

export function element(
  tag: string,
  attributes: Record<string, string>,
  ...children: (Xml | string)[]
): Xml {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value)}"`);
  const inside = children.map((child) => (typeof child === 'string' ? escape(child) : child.xml));
  return { xml: `<${tag}${pairs.join('')}>${inside.join('')}</${tag}>` };
}

/** Snap! has a parser of its own, which knows only a few entities. */
function escape(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;')
    .replaceAll('\n', '&#xD;');
}

function filled(input: Input): Xml {
  if (Array.isArray(input)) return element('script', {}, ...input);
  return typeof input === 'object' ? input : element('l', {}, String(input));
}

/** One of Snap!'s own blocks, by its selector. */
export function stock(selector: string, ...inputs: Input[]): Xml {
  return element('block', { s: selector }, ...inputs.map(filled));
}

/** The inputs of a slot that has arrows to add more. */
export function several(...inputs: Input[]): Xml {
  return element('list', {}, ...inputs.map(filled));
}

/** An entry of a stock block's menu. */
export function option(name: string): Xml {
  return element('l', {}, element('option', {}, name));
}

export function variable(name: string): Variable {
  return { name, ...element('block', { var: name }) };
}

/** `body` is given the variable of each slot. */
export function define(heading: Heading, body: (...slots: Variable[]) => Xml[]): CustomBlock {
  const { label, slots = [], type = 'reporter', help, beginsGroup = false } = heading;
  const spell = (word: (slot: Slot) => string): string =>
    slots.reduce((text, slot) => text.replace('_', word(slot)), label);
  const typeOf = (slot: Slot): string => slotTypes[slot.type ?? 'any'];
  const inputs = slots.map((slot) =>
    element(
      'input',
      { type: typeOf(slot) },
      slot.initial ?? '',
      ...(slot.choices ? [element('options', {}, slot.choices.join('\n'))] : []),
    ),
  );
  const definition = element(
    'block-definition',
    {
      s: spell(({ name }) => `%'${name}'`),
      type,
      category: CATEGORY.name,
      helper: String(!help),
      space: String(beginsGroup),
    },
    ...(help ? [element('comment', { w: '240', collapsed: 'false' }, help)] : []),
    element('inputs', {}, ...inputs),
    filled(body(...slots.map(({ name }) => variable(name)))),
  );
  const use = (...given: Input[]): Xml =>
    element('custom-block', { s: spell(typeOf) }, ...given.map(filled));
  return Object.assign(use, { definition });
}

/** A file to import. Its variables are hidden, and Snap! never saves their values. */
export function library(blocks: CustomBlock[], variables: Variable[]): string {
  const declared = variables.map(({ name }) =>
    element('variable', { name, transient: 'true', hidden: 'true' }),
  );
  // With no XML declaration, since Snap! knows a library by its first characters.
  return element(
    'blocks',
    { app: 'Parlour', version: '2' },
    element('palette', {}, element('category', CATEGORY)),
    ...blocks.map(({ definition }) => definition),
    element('variables', {}, ...declared),
  ).xml;
}
