import { Problem } from '../../../protocol/problem.ts';
import type { ProjectContent } from '../../../protocol/project.ts';
import { projectPath } from '../projects/paths.ts';
import { ProjectClient } from './project-client.ts';
import { recoverDrafts } from './recover.ts';
import { type Editor, ProjectSaver } from './saver.ts';

interface Opening {
  /** The id of the user whom the page was drawn for. */
  account: string;
  starter: ProjectContent;
  editor: Editor;
}

/** Loads the project that the page's address names, or else the starter, and keeps it saved. */
export async function openProject({ account, starter, editor }: Opening): Promise<ProjectSaver> {
  const saver = new ProjectSaver(account, editor, starter);
  const wanted = new URLSearchParams(location.search).get('project');
  const recoveries = await recoverDrafts(account);
  saver.notice = recoveries.flatMap(({ notice }) => notice ?? []).join(' ') || null;

  // The user's latest work is here, even if it has had to become another project.
  const own = recoveries.filter(({ from, draft }) => wanted === from || wanted === draft.id);
  const refused = own.find(({ refusal }) => refusal);
  const id = own[0]?.draft.id ?? wanted;
  try {
    const project = id && !refused && (await new ProjectClient(account).read(id));
    if (refused) saver.takeOver(refused.draft);
    else if (project) saver.showProject(project);
    else saver.showStarter();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    saver.notice = `${error.detail} Here is a new project instead.`;
    saver.showStarter();
  }
  // The page has the board and the toolbox of the kind in its address.
  if (saver.draft.kind !== starter.kind) location.replace(projectPath(saver.draft));
  void saver.keepInStep();
  return saver;
}
