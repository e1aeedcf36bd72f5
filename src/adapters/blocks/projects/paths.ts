export const PROJECTS_PATH = '/blocks/projects';

export function projectPath({ id, kind }: { id: string; kind: string }): string {
  return `/blocks?kind=${encodeURIComponent(kind)}&project=${id}`;
}
