import type { JSX } from 'preact';
import type { Act, LogEntry, LogPage } from '../../protocol/admin.ts';
import { ago } from '../wording.ts';
import { AdminHeading } from './parts.tsx';

/** What comes before the subject and, where the detail is worth saying, between the two. */
const phrases: Record<Act, [string, string?]> = {
  'set-role': ['changed the role of', 'to'],
  rename: ['renamed', 'to'],
  suspend: ['suspended'],
  reinstate: ['reinstated'],
  'reset-password': ['reset the password of'],
  'remove-user': ['removed'],
  'void-game': ['voided'],
  'void-score': ['voided the score of'],
  'cancel-tournament': ['cancelled the tournament'],
  'delete-tournament': ['deleted the tournament'],
  'download-backup': ['downloaded a backup of'],
};

export function LogEntries({ entries, now }: { entries: LogEntry[]; now: number }): JSX.Element {
  if (entries.length === 0) return <p class="muted">Whatever an admin does will be listed here.</p>;
  return (
    <ul class="admin-list admin-log">
      {entries.map(({ at, admin, act, subject, detail }) => {
        const [verb, link] = phrases[act];
        return (
          <li>
            <span>
              <bdi>{admin ?? 'A command on the server'}</bdi> {verb} <bdi>{subject}</bdi>
              {link && (
                <>
                  {' '}
                  {link} <bdi>{detail}</bdi>
                </>
              )}
            </span>
            <time class="field-help" dateTime={at} title={at}>
              {ago(at, now)}
            </time>
          </li>
        );
      })}
    </ul>
  );
}

export function Log({ entries, next, now }: LogPage & { now: number }): JSX.Element {
  return (
    <div class="stack account admin">
      <AdminHeading>Log</AdminHeading>
      <div class="card stack">
        <LogEntries entries={entries} now={now} />
        {next !== null && (
          <a class="button" href={`/admin/log?before=${next}`}>
            Older entries
          </a>
        )}
      </div>
    </div>
  );
}
