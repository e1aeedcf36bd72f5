import type { KindInfo } from '../../../web/kind-info.ts';

/** What the server tells the editor. */
export interface EditorProps {
  account: string;
  username: string;
  kind: KindInfo;
  /** Those that blocks can play. */
  kinds: { id: string; title: string }[];
  /** Where the script of the kind's board is. */
  boardPath: string;
}

export function editorPath(kind: string): string {
  return `/blocks?kind=${encodeURIComponent(kind)}`;
}
