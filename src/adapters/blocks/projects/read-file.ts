import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { makeParser } from '../../../protocol/parse.ts';
import { Problem } from '../../../protocol/problem.ts';
import { MOST_BLOCKS, MOST_FILE_BYTES, projectTooBig } from '../../../protocol/project-limits.ts';
import { ProjectContent } from '../../../protocol/project.ts';

/** Objects, lists and keys. A block has about 16, and a million would hold the main thread. */
const MOST_PARTS = 30 * MOST_BLOCKS;

const parseContent = makeParser(ProjectContent, 'it');

export function readProjectFile(file: Uint8Array): ProjectContent {
  if (file.length > MOST_FILE_BYTES) {
    throw projectTooBig(`A project’s file can be at most ${MOST_FILE_BYTES / 1024 ** 2} MiB.`);
  }
  const text = legacyHookDecode(file, 'utf-8');
  if (text.trim() === '') throw notAProject('it is empty');
  if (text.includes('\uFFFD')) throw notAProject('it is not text in UTF-8 or UTF-16');
  if (text.split(/[{[:]/, MOST_PARTS).length === MOST_PARTS) {
    throw projectTooBig(`That file holds far more than a project of ${MOST_BLOCKS} blocks.`);
  }
  try {
    return parseContent(JSON.parse(text));
  } catch (error) {
    throw notAProject(error instanceof Problem ? error.detail : 'it is cut short, or is not JSON');
  }
}

function notAProject(why: string): Problem {
  const detail = `That file is damaged, or is not a project: ${why}. Choose one that you downloaded from the editor.`;
  return new Problem(400, 'project-damaged', detail);
}
