import { Problem } from '../../../protocol/problem.ts';
import { type Draft, Drafts } from './drafts.ts';
import { branchOff, ProjectClient } from './project-client.ts';

export interface Recovery {
  /** The project that the draft was of. */
  from: string;
  draft: Draft;
  /** Why it has become a project of its own, if it has. */
  notice?: string;
  /** Why it is still only in this browser, if it is. */
  refusal?: Problem;
}

/** Sends what the account's other tabs have not, above all those that were closed too soon. */
export function recoverDrafts(account: string): Promise<Recovery[]> {
  const [drafts, client] = [new Drafts(account), new ProjectClient(account)];
  const send = async (recovery: Recovery): Promise<Recovery> => {
    try {
      await client.save(recovery.draft);
      drafts.forget(recovery.draft);
      return recovery;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const branch = branchOff(recovery.draft, error);
      return branch ? send({ ...recovery, ...branch }) : { ...recovery, refusal: error };
    }
  };
  return Promise.all(drafts.all().map((draft) => send({ from: draft.id, draft })));
}
