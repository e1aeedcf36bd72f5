import { Transport } from '../../../client/transport.ts';
import { isProblem } from '../../../protocol/problem.ts';
import { checkWorkspaceSize, nameWith } from '../../../protocol/project-limits.ts';
import type { Project, ProjectSummary } from '../../../protocol/project.ts';
import { persist } from '../../../web/live/persist.ts';
import { type Draft, randomId } from './drafts.ts';

/** Long enough for a large project on a slow line. */
const TIMEOUT_MS = 5000;

/** Each call is repeated until the server answers it, and is refused to any other account. */
export class ProjectClient {
  private readonly transport = new Transport();

  constructor(
    private readonly account: string,
    private readonly onTrouble?: () => void,
  ) {}

  /** Gives `null` if it is still at the revision `known`. */
  read(id: string, known?: number): Promise<Project | null> {
    const query = { account: this.account, known };
    return persist((signal) => this.transport.call('GET', ['projects', id], { query, signal }), {
      timeoutMs: TIMEOUT_MS,
    });
  }

  /** Gives the new revision. */
  async save({ id, spareId, ...body }: Draft): Promise<number> {
    // A server that hangs up on a huge body would be taken for a bad line.
    checkWorkspaceSize(JSON.stringify(body.workspace));
    const query = { account: this.account };
    const saved = await persist<ProjectSummary>(
      (signal) => this.transport.call('PUT', ['projects', id], { query, body, signal }),
      { timeoutMs: TIMEOUT_MS, onTrouble: this.onTrouble },
    );
    return saved.revision;
  }
}

/** If the error says that the draft cannot go to its project: the draft as a new one, and why. */
export function branchOff(draft: Draft, error: unknown): { draft: Draft; notice: string } | null {
  const apart = { ...draft, id: draft.spareId, revision: 0, spareId: randomId() };
  if (isProblem(error, 'unknown-project')) {
    const notice = `“${draft.name}” was deleted, so your changes have become a new project.`;
    return { draft: apart, notice };
  }
  if (!isProblem(error, 'project-changed')) return null;
  const name = nameWith(draft.name, 'other version');
  const notice = `“${draft.name}” was also changed in another tab or on another computer. Both are kept in My projects: the one from here is now called “${name}”.`;
  return { draft: { ...apart, name }, notice };
}
