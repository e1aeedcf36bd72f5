import type { ComponentChildren, JSX } from 'preact';
import type { LogPage, UserFilter, UserPage } from '../../protocol/admin.ts';
import type { TournamentSummary } from '../../protocol/tournament.ts';
import { inWords } from '../wording.ts';
import { LogEntries } from './log.tsx';
import { Done, userPath } from './parts.tsx';
import { UserBadges } from './user.tsx';

const groups = {
  '': 'Everyone',
  admin: 'Admins',
  teacher: 'Teachers',
  member: 'Members',
  guest: 'Guests',
  suspended: 'Suspended',
};

interface OverviewProps {
  filter: UserFilter;
  people: UserPage;
  tournaments: TournamentSummary[];
  log: LogPage;
  canBackUp: boolean;
  now: number;
  done?: ComponentChildren;
}

export function Welcome(): JSX.Element {
  return (
    <>
      You are the admin. To teach, <a href="/classes">create a class</a>. To appoint another
      teacher, choose them below once they have signed up.
    </>
  );
}

export function Overview(props: OverviewProps): JSX.Element {
  const { tournaments, log, now } = props;
  return (
    <div class="stack admin">
      <h1>Admin</h1>
      <Done>{props.done}</Done>
      <div class="admin-overview">
        <People filter={props.filter} {...props.people} />
        <div class="stack">
          <Card title="Lately">
            <LogEntries entries={log.entries} now={now} />
            {log.next !== null && <a href="/admin/log">The whole log</a>}
          </Card>
          <Card title="Games and tournaments">
            <p class="muted">
              To void a game or its score, or to stop a tournament, open it and follow the link at
              the foot of its page. A profile lists its player’s games.
            </p>
            {tournaments.length > 0 && (
              <ul class="admin-list">
                {tournaments.map(({ id, name, status }) => (
                  <li>
                    <a href={`/admin/tournaments/${id}`}>
                      <bdi>{name}</bdi>
                    </a>
                    <span class="field-help">{inWords(status)}</span>
                  </li>
                ))}
              </ul>
            )}
          </Card>
          <Card title="Backup">{props.canBackUp ? <Backup /> : <NoBackup />}</Card>
        </div>
      </div>
    </div>
  );
}

function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function People({ filter, users, next }: UserPage & { filter: UserFilter }): JSX.Element {
  const { search = '', only = '' } = filter;
  return (
    <Card title="People">
      <form class="admin-search" action="/admin" role="search">
        <input
          type="search"
          name="search"
          value={search}
          aria-label="Part of a username"
          placeholder="Part of a username"
          maxlength={100}
          autocapitalize="none"
        />
        <select name="only" aria-label="Among">
          {Object.entries(groups).map(([value, text]) => (
            <option value={value} selected={value === only}>
              {text}
            </option>
          ))}
        </select>
        <button class="primary">Find</button>
      </form>
      {users.length === 0 ? (
        <p class="muted">Nobody fits that. Try fewer letters, or look among everyone.</p>
      ) : (
        <ul class="admin-list">
          {users.map((user) => (
            <li>
              <a href={userPath(user.username)}>
                <bdi>{user.username}</bdi>
              </a>
              <span>
                <UserBadges {...user} />
              </span>
            </li>
          ))}
        </ul>
      )}
      {next !== null && (
        <a
          class="button"
          href={`/admin?${new URLSearchParams({ search, only, after: next }).toString()}`}
        >
          More people
        </a>
      )}
    </Card>
  );
}

function Backup(): JSX.Element {
  return (
    <>
      <p class="muted">
        It leaves out what you may not see: unfinished games of the kinds that have secrets, join
        codes, slips, failure reports, the real names and school ids of other teachers’ students,
        and projects in blocks that are not yours or your students’. The command{' '}
        <code>parlour backup</code> copies everything.
      </p>
      <p class="muted">
        To restore it, put it in an empty data folder as <code>parlour.db</code>. Keep it safe: it
        holds password hashes and marks.
      </p>
      <a class="button" href="/api/admin/backup">
        Download a backup
      </a>
    </>
  );
}

function NoBackup(): JSX.Element {
  return (
    <p class="muted">
      This server keeps its data in PostgreSQL. Back it up with <code>pg_dump</code>.
    </p>
  );
}
