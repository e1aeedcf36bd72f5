import type { JSX } from 'preact';
import { MOST_NAME_LENGTH } from '../../../protocol/project-limits.ts';
import type { ProjectSummary } from '../../../protocol/project.ts';
import { KindArt } from '../../../web/art/kind-art.tsx';
import { IntentForm } from '../../../web/classes/intent-form.tsx';
import { ErrorNote } from '../../../web/error-note.tsx';
import { Island } from '../../../web/island.tsx';
import { type KindInfo, titleOf } from '../../../web/kind-info.ts';
import { PostForm } from '../../../web/post-form.tsx';
import { ago } from '../../../web/wording.ts';
import { PROJECTS_PATH, projectPath } from './paths.ts';

const labels = { name: 'Name' };

interface ProjectListProps {
  account: string;
  /** Whose they are, if a teacher is looking. */
  student?: string;
  projects: ProjectSummary[];
  kinds: KindInfo[];
  now: number;
  error?: string;
}

export function ProjectList(props: ProjectListProps): JSX.Element {
  const { account, student, projects, kinds, now, error } = props;
  return (
    <div class="card stack projects">
      <header class="row">
        <h1>{student ? <bdi>{student}’s projects</bdi> : 'My projects'}</h1>
        {!student && (
          <a class="button primary" href="/blocks">
            New project
          </a>
        )}
      </header>
      <ErrorNote error={error} labels={labels} />
      {!student && <Island props={{ account }}>{null}</Island>}
      <div id="project-list" class="stack">
        <p class="muted">{introduction(student, projects.length)}</p>
        {projects.length > 0 && (
          <ul class="game-list">
            {projects.map((project) => (
              <li class="game-row">
                <KindArt kind={project.kind} />
                <div class="game-row-text">
                  <a href={projectPath(project)}>
                    <bdi>{project.name}</bdi>
                  </a>
                  <p>
                    {titleOf(kinds, project.kind)} · saved {ago(project.savedAt, now)}
                  </p>
                </div>
                <ProjectActions project={project} isOwn={!student} />
              </li>
            ))}
          </ul>
        )}
      </div>
      {!student && (
        <PostForm class="row" action={`${PROJECTS_PATH}/upload`} enctype="multipart/form-data">
          <label class="field">
            Add a project from a file
            <input type="file" name="file" accept=".json,application/json" required />
          </label>
          <button>Upload</button>
        </PostForm>
      )}
    </div>
  );
}

function introduction(student: string | undefined, count: number): string {
  if (student) {
    return count > 0
      ? 'You can open and run these. To change one, make a copy of your own.'
      : 'None yet. A project appears here once they change a block in the editor.';
  }
  return count > 0
    ? 'Only you and your teachers can open these.'
    : 'None yet. Start a new project, and it is saved here as you build it.';
}

function ProjectActions(props: { project: ProjectSummary; isOwn: boolean }): JSX.Element {
  const { project, isOwn } = props;
  const id = <input type="hidden" name="id" value={project.id} />;
  return (
    <details name="project">
      <summary aria-label={`More for ${project.name}`}>More</summary>
      <div class="stack">
        {isOwn && (
          <IntentForm intent="rename" action={PROJECTS_PATH} class="row">
            {id}
            <label class="field">
              {labels.name}
              <input name="name" value={project.name} maxLength={MOST_NAME_LENGTH} required />
            </label>
            <button>Rename</button>
          </IntentForm>
        )}
        <IntentForm intent="copy" action={PROJECTS_PATH} class="row">
          {id}
          <button>Make a copy</button>
          <a class="button" href={`/api/projects/${project.id}/file`} download>
            Download
          </a>
        </IntentForm>
        {isOwn && (
          <details>
            <summary>Delete</summary>
            <IntentForm intent="delete" action={PROJECTS_PATH} class="row">
              {id}
              <p>It cannot be brought back.</p>
              <button class="danger">Yes, delete it</button>
            </IntentForm>
          </details>
        )}
      </div>
    </details>
  );
}
