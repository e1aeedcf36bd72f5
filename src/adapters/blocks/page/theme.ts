import { Theme, utils } from 'blockly/core';
import { LOOK } from './renderer.ts';

/** White words have a contrast of 4.5 or more on each. */
const colours = {
  game: '#17795e',
  hat: '#9a6400',
  logic: '#2f6fc4',
  loop: '#b8540f',
  math: '#5f5bd0',
  text: '#0f7690',
  list: '#9648b8',
  variable: '#c23a3a',
  variable_dynamic: '#c23a3a',
  procedure: '#b83a7c',
};

function darker(colour: string, share: number): string {
  return utils.colour.blend('#000', colour, share) ?? colour;
}

function styles<Style>(suffix: string, of: (colour: string) => Style): Record<string, Style> {
  const entries = Object.entries(colours);
  return Object.fromEntries(entries.map(([name, colour]) => [`${name}_${suffix}`, of(colour)]));
}

/** Blocks are the same in light and dark. The stylesheet colours what lies around them. */
export const theme = Theme.defineTheme(LOOK, {
  name: LOOK,
  blockStyles: styles('blocks', (colourPrimary) => ({
    colourPrimary,
    colourSecondary: darker(colourPrimary, 0.15),
    colourTertiary: darker(colourPrimary, 0.35),
  })),
  categoryStyles: styles('category', (colour) => ({ colour })),
  startHats: true,
});
