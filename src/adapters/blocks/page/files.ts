// The build writes these, and the page asks for them.

export const STYLESHEET = 'blocks.css';

/** A browser keeps an asset for good, so the folder is named for Blockly's version. */
export function mediaFolder(version: string): string {
  return `assets/blockly-${version}`;
}
