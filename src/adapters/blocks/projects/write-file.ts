import type { ProjectContent } from '../../../protocol/project.ts';

export function fileNameOf({ name }: ProjectContent): string {
  return `${[...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []), 'blocks'].join('-')}.json`;
}

/** In ASCII, which no text editor's choice of encoding can spoil. */
export function fileTextOf({ name, kind, workspace }: ProjectContent): string {
  return JSON.stringify({ name, kind, workspace }).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
