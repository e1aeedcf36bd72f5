// Apart from the schemas, so that a page's script can have these without TypeBox.
import { Problem } from './problem.ts';

export const MOST_PROJECTS = 100;
export const MOST_NAME_LENGTH = 60;
export const MOST_BLOCKS = 2000;
/** The time that Blockly takes to name them apart grows as the cube of their number. */
export const MOST_FUNCTIONS = 50;
/** Each makes the browser lay out the page again. */
export const MOST_COMMENTS = 50;
/** Blockly loads by recursion, and a block is nested in the one above it as well as around it. */
export const MOST_DEPTH = 300;
export const MOST_WORKSPACE_BYTES = 512 * 1024;
/** Leaves room for indentation and UTF-16. */
export const MOST_FILE_BYTES = 2 * 1024 * 1024;

export function projectTooBig(detail: string): Problem {
  return new Problem(413, 'project-too-big', detail);
}

export function checkWorkspaceSize(json: string): void {
  if (new Blob([json]).size <= MOST_WORKSPACE_BYTES) return;
  const limit = `${MOST_WORKSPACE_BYTES / 1024} KiB`;
  throw projectTooBig(`This project is over ${limit}. Take out some blocks or long texts.`);
}

/** Such as "My bot (copy)", cut to fit. */
export function nameWith(name: string, note: string): string {
  const ending = ` (${note})`;
  const stem = name.endsWith(ending) ? name.slice(0, -ending.length) : name;
  const cut = stem.slice(0, MOST_NAME_LENGTH - ending.length);
  // Half of an emoji may be left at the cut.
  return cut.replace(/\p{Surrogate}$/u, '') + ending;
}
