import type { JSX } from 'preact';
import type { RollCall } from '../../protocol/activity.ts';
import { ActivityStatus } from '../activity/activity-status.tsx';
import type { KindInfo } from '../kind-info.ts';
import { displayName, PlayerName } from '../player-name.tsx';
import { isComputer } from '../seat-names.ts';
import { counted, listed } from '../wording.ts';
import { Deed } from './controls.tsx';

const MOST_NAMED = 12;

export function EntrantList({ roll, kinds }: { roll: RollCall; kinds: KindInfo[] }): JSX.Element {
  const { entrants, unconfirmed } = roll;
  return (
    <section class="card stack" aria-labelledby="entrants-title">
      <h2 id="entrants-title">{counted(entrants.length, 'entrant')}</h2>
      {entrants.length === 0 && <p class="muted">Names will appear here as people join.</p>}
      {unconfirmed && (
        <Deed intent="join" class="row">
          <span>The organiser added you, and cannot see that you are here until you say so.</span>
          <button>I am here</button>
        </Deed>
      )}
      <ul class="tournament-entrants">
        {entrants.map((entrant) => (
          <li key={entrant.username}>
            <PlayerName player={entrant} />
            {(entrant.connected || entrant.lastSeen !== undefined || entrant.bot) && (
              <ActivityStatus activity={entrant} now={Date.parse(roll.now)} kinds={kinds} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Goes in the Start form. It posts how many it told of, so that the server can tell of any more. */
export function StartWarning({ roll: { entrants } }: { roll: RollCall }): JSX.Element {
  const missing = entrants.filter((entrant) => entrant.missing);
  const byHand = entrants.filter((entrant) => !entrant.missing && !entrant.connected);
  const hasHidden = missing.some(({ lastSeen }) => lastSeen === undefined);
  const hasPrograms = entrants.some((entrant) => entrant.connected && !isComputer(entrant));
  return (
    <>
      <input type="hidden" name="missing" value={missing.length} />
      {missing.length > 0 && (
        <p class="notice">
          <strong>{`No sign of ${namesOf(missing)}.`}</strong> Whoever does not come to a game
          forfeits it.
          {hasHidden && ' Someone whom you added shows as here only once they have said so.'}
        </p>
      )}
      {hasPrograms && byHand.length > 0 && (
        <p class="notice">{`Here, but with no program connected: ${namesOf(byHand)}.`}</p>
      )}
    </>
  );
}

function namesOf(entrants: RollCall['entrants']): string {
  const names = entrants.slice(0, MOST_NAMED).map(displayName);
  const rest = entrants.length - names.length;
  return listed(rest > 0 ? [...names, counted(rest, 'other')] : names);
}
