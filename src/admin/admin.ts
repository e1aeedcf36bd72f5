import { Backups } from './backup.ts';
import { FirstAdmin } from './first-admin.ts';
import { AdminLog } from './log.ts';
import { Moderation, type ModerationServices } from './moderation.ts';
import { People, type PeopleServices } from './people.ts';

/** All that admins do. Whoever calls it has checked the role. */
export interface Admin {
  log: AdminLog;
  people: People;
  firstAdmin: FirstAdmin;
  moderation: Moderation;
  backups: Backups;
}

export function makeAdmin(services: PeopleServices & ModerationServices, now: () => number): Admin {
  const log = new AdminLog(services.database, now);
  const people = new People(services, log);
  return {
    log,
    people,
    firstAdmin: new FirstAdmin(services.database, people),
    moderation: new Moderation(services, log),
    backups: new Backups(services, log),
  };
}
