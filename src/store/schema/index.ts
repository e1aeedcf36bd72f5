import type { AccountTables } from './accounts.ts';
import type { ActivityTables } from './activity.ts';
import type { AdminTables } from './admin.ts';
import type { AssignmentTables } from './assignments.ts';
import type { ClassTables } from './classes.ts';
import type { FormPostTables } from './form-posts.ts';
import type { GameTables } from './games.ts';
import type { JoinCodeTables } from './join-codes.ts';
import type { ProjectTables } from './projects.ts';
import type { RankingTables } from './ranking.ts';
import type { ReportTables } from './reports.ts';
import type { RoomTables } from './rooms.ts';
import type { TournamentTables } from './tournaments.ts';

/** Times are milliseconds since 1970. */
export interface Tables
  extends
    AccountTables,
    AdminTables,
    ActivityTables,
    ClassTables,
    AssignmentTables,
    GameTables,
    JoinCodeTables,
    ProjectTables,
    RankingTables,
    ReportTables,
    TournamentTables,
    RoomTables,
    FormPostTables {
  migrations: { format: number };
}
