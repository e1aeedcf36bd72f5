import { parseOwnJson } from '../../../protocol/json.ts';
import type { ProjectContent } from '../../../protocol/project.ts';
import { withStorage } from '../../../web/storage.ts';

/** One tab's work on a project. It stays in `localStorage` until the server has all of it. */
export interface Draft extends ProjectContent {
  id: string;
  /** The last that the tab knows of, or 0 for a new project. */
  revision: number;
  /** Names the tab, and `edit` counts its changes. */
  writer: string;
  edit: number;
  /** The id that it takes if it has to become a project of its own, whichever tab sends it. */
  spareId: string;
}

export function newDraft(content: ProjectContent, id = randomId(), revision = 0): Draft {
  const { name, kind, workspace } = content;
  return { name, kind, workspace, id, revision, writer: randomId(), edit: 0, spareId: randomId() };
}

/** `crypto.randomUUID` is missing from a page that is served over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}

/** One account's drafts. Those of others who use this browser are left for their next login. */
export class Drafts {
  private readonly prefix: string;

  constructor(account: string) {
    this.prefix = `parlour:draft:${account}:`;
  }

  all(): Draft[] {
    const texts = withStorage((storage) =>
      Object.keys(storage).flatMap((key) =>
        key.startsWith(this.prefix) ? (storage.getItem(key) ?? []) : [],
      ),
    );
    return (texts ?? []).map((text) => parseOwnJson<Draft>(text));
  }

  /** False if storage is full or forbidden. */
  keep(draft: Draft): boolean {
    const kept = withStorage((storage) => {
      storage.setItem(this.prefix + draft.writer, JSON.stringify(draft));
      return true;
    });
    return kept ?? false;
  }

  /** Leaves it if its tab has edited it since. */
  forget({ writer, edit }: Draft): void {
    if (this.all().some((kept) => kept.writer === writer && kept.edit > edit)) return;
    withStorage((storage) => storage.removeItem(this.prefix + writer));
  }
}
