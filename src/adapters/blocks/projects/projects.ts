import { parseOwnJson } from '../../../protocol/json.ts';
import { Problem, refused } from '../../../protocol/problem.ts';
import { MOST_PROJECTS, nameWith } from '../../../protocol/project-limits.ts';
import type {
  Project,
  ProjectContent,
  ProjectSave,
  ProjectSummary,
} from '../../../protocol/project.ts';
import type { Parlour } from '../../../server/parlour.ts';
import { teaches } from '../../../store/classes.ts';
import type { Sql } from '../../../store/driver.ts';
import { isId, makeId } from '../../../store/ids.ts';
import {
  deleteProject,
  findProject,
  findTwin,
  insertProject,
  type ProjectHead,
  type ProjectRow,
  projectsOf,
  type StoredContent,
  updateProject,
} from '../../../store/projects.ts';
import type { User } from '../../../store/users.ts';
import { checkWorkspace } from './check-workspace.ts';

type Stored = ProjectHead & StoredContent;

/** A project is its owner's to change, and their teachers' to read. To anyone else there is none. */
export class Projects {
  constructor(private readonly parlour: Parlour) {}

  async list(viewer: User, owner: User): Promise<ProjectSummary[]> {
    const { database } = this.parlour;
    if (!(await mayRead(database.sql, viewer, owner.id))) {
      throw new Problem(403, 'not-teacher', 'Only their teacher may see someone’s projects');
    }
    return (await projectsOf(database.sql, owner.id)).map(summaryOf);
  }

  /** Gives `null` if it is still at the revision that the viewer has. */
  async read(viewer: User, id: string, known?: number): Promise<Project | null> {
    const stored = await readable(this.parlour.database.sql, viewer, id);
    if (stored.revision === known) return null;
    const workspace = parseOwnJson<object>(stored.workspace);
    return { ...summaryOf(stored), readOnly: stored.user_id !== viewer.id, workspace };
  }

  async content(viewer: User, id: string): Promise<ProjectContent> {
    return contentOf(await readable(this.parlour.database.sql, viewer, id));
  }

  /** One at a time, so that no more than one is in memory. */
  async *archive(owner: User): AsyncGenerator<ProjectContent> {
    const { sql } = this.parlour.database;
    for (const { id } of await projectsOf(sql, owner.id)) {
      const stored = await findProject(sql, id);
      if (stored) yield contentOf(stored);
    }
  }

  /**
   * Replaces only what the sender has seen: the revision that it names, or its own earlier save,
   * whose answer may have been lost.
   */
  save(user: User, id: string, save: ProjectSave): Promise<ProjectSummary> {
    const { revision, writer = null, edit = 0 } = save;
    const content = this.checked(save, 'editor');
    return this.change(user, async (sql) => {
      if (revision === 0 && !(await findProject(sql, id))) {
        return this.add(sql, user, { ...content, id, writer, edit });
      }
      const stored = await owned(sql, user, id);
      const isLastWriter = writer !== null && writer === stored.writer;
      if (isLastWriter && edit <= stored.edit) return summaryOf(stored);
      if (!isLastWriter && isSame(stored, content)) return summaryOf(stored);
      if (!isLastWriter && revision !== stored.revision) {
        throw refused('project-changed', 'This project has been changed somewhere else');
      }
      return this.revise(sql, stored, { ...content, writer, edit });
    });
  }

  /** It replaces nothing, and a file that is sent twice makes one project. */
  upload(user: User, file: ProjectContent): Promise<ProjectSummary> {
    const content = this.checked(file, 'file');
    return this.change(user, async (sql) => {
      const twin = await findTwin(sql, user.id, content);
      return twin ? summaryOf(await owned(sql, user, twin)) : this.add(sql, user, content);
    });
  }

  copy(user: User, id: string): Promise<ProjectSummary> {
    return this.change(user, async (sql) => {
      const { name, kind, workspace, user_id, owner } = await readable(sql, user, id);
      const note = user_id === user.id ? 'copy' : `from ${owner}`;
      return this.add(sql, user, { name: nameWith(name, note), kind, workspace });
    });
  }

  rename(user: User, id: string, name: string): Promise<ProjectSummary> {
    return this.change(user, async (sql) =>
      this.revise(sql, await owned(sql, user, id), { name: name.trim(), writer: null }),
    );
  }

  delete(user: User, id: string): Promise<void> {
    return this.change(user, async (sql) => deleteProject(sql, (await owned(sql, user, id)).id));
  }

  private checked(
    { name, kind, workspace }: ProjectContent,
    origin: 'editor' | 'file',
  ): StoredContent {
    this.parlour.kinds.named(kind);
    return { name: name.trim(), kind, workspace: checkWorkspace(workspace, origin) };
  }

  /** Makes the changes to one user's projects take turns, on every node. */
  private change<T>(user: User, work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.parlour.database.write(async (transaction) => {
      await transaction.lock(`projects ${user.id}`);
      return work(transaction.sql);
    });
  }

  private async add(
    sql: Sql,
    user: User,
    fields: StoredContent & Partial<ProjectRow>,
  ): Promise<ProjectSummary> {
    if ((await projectsOf(sql, user.id)).length >= MOST_PROJECTS) {
      const detail = `You have ${MOST_PROJECTS} projects, which is the most that you can keep. Delete one first.`;
      throw refused('too-many-projects', detail);
    }
    const first = { id: makeId(), user_id: user.id, revision: 1, writer: null, edit: 0 };
    const row = { ...first, ...fields, saved_at: this.parlour.time.now() };
    await insertProject(sql, row);
    return summaryOf({ ...row, owner: user.username });
  }

  private async revise(
    sql: Sql,
    stored: ProjectHead,
    fields: Partial<ProjectRow>,
  ): Promise<ProjectSummary> {
    const change = { ...fields, revision: stored.revision + 1, saved_at: this.parlour.time.now() };
    await updateProject(sql, stored.id, change);
    return summaryOf({ ...stored, ...change });
  }
}

async function mayRead(sql: Sql, viewer: User, ownerId: string): Promise<boolean> {
  return viewer.id === ownerId || teaches(sql, viewer.id, ownerId);
}

async function readable(sql: Sql, viewer: User, id: string): Promise<Stored> {
  const stored = isId(id) ? await findProject(sql, id) : undefined;
  if (stored && (await mayRead(sql, viewer, stored.user_id))) return stored;
  throw new Problem(404, 'unknown-project', 'You have no such project. It may have been deleted.');
}

async function owned(sql: Sql, user: User, id: string): Promise<Stored> {
  const stored = await readable(sql, user, id);
  if (stored.user_id === user.id) return stored;
  throw new Problem(403, 'not-owner', 'Only its owner may change a project. Make a copy of it.');
}

function isSame(one: StoredContent, other: StoredContent): boolean {
  return one.name === other.name && one.kind === other.kind && one.workspace === other.workspace;
}

function summaryOf({ id, name, kind, owner, revision, saved_at }: ProjectHead): ProjectSummary {
  return { id, name, kind, owner, revision, savedAt: new Date(saved_at).toISOString() };
}

function contentOf({ name, kind, workspace }: StoredContent): ProjectContent {
  return { name, kind, workspace: parseOwnJson<object>(workspace) };
}
