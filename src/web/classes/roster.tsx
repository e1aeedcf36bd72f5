import type { JSX } from 'preact';
import type { Class, Roster } from '../../protocol/class.ts';
import { ActivityStatus } from '../activity/activity-status.tsx';
import { ErrorNote } from '../error-note.tsx';
import type { KindInfo } from '../kind-info.ts';
import { usePolled } from '../live/use-polled.ts';
import { counted } from '../wording.ts';
import { IntentForm } from './intent-form.tsx';
import { MissingSlips } from './missing-slips.tsx';

interface RosterProps {
  of: Class;
  kinds: KindInfo[];
  initial: Roster;
}

export function RosterView({ of, kinds, initial }: RosterProps): JSX.Element {
  const [{ students, now }, trouble] = usePolled(
    ['classes', of.id, 'students'],
    initial,
    !of.archived,
  );
  return (
    <section class="card stack" id="students" aria-labelledby="students-title">
      <header>
        <h2 id="students-title">Students</h2>
        <p class="muted">{summaryOf(students)}</p>
      </header>
      <ErrorNote error={trouble} />
      <MissingSlips of={of} students={students} />
      {students.length > 0 && (
        <IntentForm intent="reissue" action={`/classes/${of.id}/slips`}>
          <ul class="roster">
            {students.map((student) => (
              <RosterRow key={student.username} {...{ of, kinds, student }} now={Date.parse(now)} />
            ))}
          </ul>
        </IntentForm>
      )}
    </section>
  );
}

function summaryOf(students: Roster['students']): string {
  if (students.length === 0) {
    return 'Nobody yet. Add them from your school’s list, or put the code to join on the projector.';
  }
  const joined = students.flatMap(({ activity }) => activity ?? []);
  const seen = joined.filter(({ lastSeen, connected }) => connected || lastSeen).length;
  const connected = joined.filter((activity) => activity.connected).length;
  return `${seen} of ${joined.length} logged in so far · ${counted(connected, 'program')} connected`;
}

interface RosterRowProps extends Omit<RosterProps, 'initial'> {
  student: Roster['students'][number];
  now: number;
}

function RosterRow({ of, kinds, student, now }: RosterRowProps): JSX.Element {
  const { username, realName, activity, lastFailure, declined, managed } = student;
  return (
    <li>
      <div>
        <a class="roster-name" href={`/classes/${of.id}/students/${encodeURIComponent(username)}`}>
          <bdi>{realName ?? username}</bdi>
        </a>{' '}
        {realName !== null && <bdi class="field-help">{username}</bdi>}
      </div>
      <div class="field-help roster-status">
        {activity ? (
          <ActivityStatus activity={activity} now={now} kinds={kinds} />
        ) : (
          <span>{declined ? 'Declined or left' : 'Invited, and has yet to agree'}</span>
        )}
        {lastFailure && <a href={`/games/${lastFailure}#reports`}>Last failure</a>}
        {activity && <a href={`/blocks/projects?user=${encodeURIComponent(username)}`}>Projects</a>}
      </div>
      {managed && !of.archived && (
        <button
          class="quiet"
          name="username"
          value={username}
          aria-label={`New slip for ${username}`}
        >
          New slip
        </button>
      )}
    </li>
  );
}
