export interface ProjectTables {
  /** Programs in blocks. */
  projects: {
    id: string;
    user_id: string;
    name: string;
    kind: string;
    revision: number;
    /** Who saved it last, and their count of edits then, so that a save can be sent again. */
    writer: string | null;
    edit: number;
    saved_at: number;
    /** JSON, kept as text so that it is compared and handed on without being parsed. */
    workspace: string;
  };
}
