import type { Driver, Sql } from '../driver.ts';
import { addAdminTables } from './admin.ts';
import { addActivity } from './activity.ts';
import { addAssignments } from './assignments.ts';
import { addAwaitedSince } from './awaited-since.ts';
import { addClasses } from './classes.ts';
import { stopComputerClocks } from './computer-clocks.ts';
import { addFailureReports } from './failure-reports.ts';
import { addFormPosts } from './form-posts.ts';
import { addJoinCodes } from './join-codes.ts';
import { moveKeysIntoChanges } from './keys-in-changes.ts';
import { addImportedUsers } from './imported-users.ts';
import { renameShortcuts } from './later-games.ts';
import { storeNameLooks } from './name-looks.ts';
import { addNoticeChannel } from './notice-channel.ts';
import { addOutcomes } from './outcomes.ts';
import { addOwedResignations } from './owed-resignations.ts';
import { countPlayTime } from './play-time.ts';
import { addProgramSeats } from './program-seats.ts';
import { addProjects } from './projects.ts';
import { dateRatings } from './rating-ages.ts';
import { addRoles } from './roles.ts';
import { upgradeTournaments } from './tournaments.ts';
import { clearRoomTimes } from './room-times.ts';

const steps: ((sql: Sql, driver: Driver) => Promise<void>)[] = [
  addOutcomes,
  addAwaitedSince,
  addOwedResignations,
  countPlayTime,
  addFormPosts,
  storeNameLooks,
  dateRatings,
  stopComputerClocks,
  upgradeTournaments,
  clearRoomTimes,
  renameShortcuts,
  moveKeysIntoChanges,
  addNoticeChannel,
  addRoles,
  addAdminTables,
  addClasses,
  addImportedUsers,
  addJoinCodes,
  addProgramSeats,
  addAssignments,
  addActivity,
  addFailureReports,
  addProjects,
];

export async function upgradeToFormat2(sql: Sql, driver: Driver): Promise<void> {
  for (const step of steps) await step(sql, driver);
}
