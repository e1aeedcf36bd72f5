import type { Json } from './columns.ts';

/** A cell of a class list that identifies a student to the school, under its column's heading. */
export interface ListCell {
  heading: string;
  value: string;
}

export interface ClassTables {
  classes: { id: string; name: string; archived: boolean; created_at: number };
  class_teachers: { class_id: string; user_id: string };
  students: {
    class_id: string;
    user_id: string;
    /** False for an older account that a list names, until its holder agrees. */
    joined: boolean;
    /** Whether this class's list created the account. */
    managed: boolean;
    /** This and `list_cells` are for the class's teachers alone. */
    real_name: string | null;
    list_cells: Json<ListCell[]>;
  };
}
