import { Problem } from '../../../protocol/problem.ts';
import { nameWith } from '../../../protocol/project-limits.ts';
import type { Project, ProjectContent } from '../../../protocol/project.ts';
import { pause } from '../../../web/live/backoff.ts';
import { projectPath } from '../projects/paths.ts';
import { type Draft, Drafts, newDraft } from './drafts.ts';
import { branchOff, ProjectClient } from './project-client.ts';

const GATHER_EDITS_MS = 500;
const LOOK_EVERY_MS = 3000;
const REPEAT_REFUSED_MS = 15_000;

/** What the saver needs of Blockly. */
export interface Editor {
  load(workspace: object): void;
  save(): object;
  /** Whether a block is being dragged or typed in, so that a load would snatch it away. */
  isBusy(): boolean;
}

/** Keeps the editor and the server's project the same, and the difference in `localStorage`. */
export class ProjectSaver {
  draft: Draft;
  /** The student whose project it is, if it is not the user's own. */
  student: string | null = null;
  /** Whether the server lacks some edit. */
  isUnsaved = false;
  /** Whether this browser would still have that edit if the tab were closed. */
  isKept = true;
  /** What stands in the way of saving. */
  trouble: Problem | 'offline' | null = null;
  /** Something that has happened, which stays on the screen until it is dismissed. */
  notice: string | null = null;
  onChange = (): void => undefined;
  private readonly drafts: Drafts;
  private readonly client: ProjectClient;
  /** What the editor held after the last load or edit. */
  private shown = '';
  private wake = (): void => undefined;
  private looking: Promise<void> | null = null;

  constructor(
    account: string,
    private readonly editor: Editor,
    private readonly starter: ProjectContent,
  ) {
    this.drafts = new Drafts(account);
    this.client = new ProjectClient(account, () => this.report('offline'));
    this.draft = newDraft(starter);
  }

  get readOnly(): boolean {
    return this.student !== null;
  }

  /** Call it after anything that may have changed the workspace. */
  edited(): void {
    if (this.readOnly) return;
    const workspace = this.editor.save();
    const json = JSON.stringify(workspace);
    if (json === this.shown) return;
    this.shown = json;
    this.change({ workspace });
  }

  rename(name: string): void {
    if (name !== this.draft.name) this.change({ name });
  }

  /** Goes on in a new project of the user's own. The old one is saved first, by `recoverDrafts`. */
  copy(): void {
    const name = nameWith(this.draft.name, this.student ? `from ${this.student}` : 'copy');
    const copy = newDraft({ ...this.draft, name });
    if (this.drafts.keep(copy)) location.assign(projectPath(copy));
    else this.tell('This browser has no room for a copy. You can make one in My projects.');
  }

  tell(notice: string | null): void {
    this.notice = notice;
    this.onChange();
  }

  showStarter(): void {
    this.show(newDraft(this.starter));
  }

  showProject(project: Project): void {
    this.student = project.readOnly ? project.owner : null;
    this.show(newDraft(project, project.id, project.revision));
  }

  /** Under a writer's name of its own, since the tab that wrote it may still be open. */
  takeOver(draft: Draft): void {
    if (!this.show(newDraft(draft, draft.id, draft.revision))) return;
    this.drafts.forget(draft);
    this.change({});
  }

  /** For as long as the page is open. */
  async keepInStep(): Promise<never> {
    // Another tab has just saved, or the user has just come from one.
    for (const event of ['storage', 'focus']) addEventListener(event, () => this.wake());
    addEventListener('beforeunload', (event) => {
      if (this.isUnsaved && !this.isKept) event.preventDefault();
    });
    for (;;) {
      if (!this.isUnsaved || this.trouble) {
        const rest = pause(this.isUnsaved ? REPEAT_REFUSED_MS : LOOK_EVERY_MS);
        await Promise.race([rest, new Promise<void>((end) => (this.wake = end))]);
      }
      if (this.isUnsaved) {
        await pause(GATHER_EDITS_MS);
        await this.send();
      } else if (this.draft.revision > 0 && !document.hidden) {
        // Not awaited, so that a bad line cannot hold up a save.
        this.looking ??= this.follow().finally(() => (this.looking = null));
      }
    }
  }

  /** If Blockly cannot load it, the project is left alone and the starter is shown instead. */
  private show(draft: Draft): boolean {
    let isShown = true;
    try {
      this.editor.load(draft.workspace);
      this.draft = draft;
    } catch {
      isShown = false;
      this.notice = `“${draft.name}” is damaged, and cannot be opened. Here is a new project instead.`;
      this.student = null;
      this.draft = newDraft(this.starter);
      this.editor.load(this.starter.workspace);
    }
    this.shown = JSON.stringify(this.editor.save());
    this.report(null);
    return isShown;
  }

  private change(fields: Partial<Draft>): void {
    this.draft = { ...this.draft, ...fields, edit: this.draft.edit + 1 };
    this.isUnsaved = true;
    this.isKept = this.drafts.keep(this.draft);
    // So that a reload opens it.
    const address = new URL(location.href);
    if (address.searchParams.get('project') !== this.draft.id) {
      address.searchParams.set('project', this.draft.id);
      history.replaceState(history.state, '', address);
    }
    this.onChange();
    this.wake();
  }

  private async send(): Promise<void> {
    const sent = this.draft;
    try {
      const revision = await this.client.save(sent);
      this.draft = { ...this.draft, revision };
      this.isUnsaved = this.draft.edit > sent.edit;
      if (this.isUnsaved) this.isKept = this.drafts.keep(this.draft);
      else this.drafts.forget(sent);
      this.report(null);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const branch = branchOff(this.draft, error);
      if (branch) {
        this.notice = branch.notice;
        this.change(branch.draft);
      }
      this.report(branch ? null : error);
    }
  }

  private async follow(): Promise<void> {
    const { draft } = this;
    const found = await this.client.read(draft.id, draft.revision).catch((error: unknown) => {
      if (error instanceof Problem) return error;
      throw error;
    });
    // Blockly tells of an edit a moment after it is made.
    if (found && !this.editor.isBusy()) this.edited();
    if (this.draft !== draft || this.editor.isBusy()) return;
    if (found === null || found instanceof Problem) this.report(found);
    else this.showProject(found);
  }

  private report(trouble: ProjectSaver['trouble']): void {
    this.trouble = trouble;
    this.onChange();
  }
}
