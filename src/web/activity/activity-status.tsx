import type { JSX } from 'preact';
import type { UserActivity } from '../../protocol/activity.ts';
import { type KindInfo, titleOf } from '../kind-info.ts';
import { ago, listed } from '../wording.ts';

interface ActivityStatusProps {
  activity: UserActivity;
  /** The server's date when `activity` was read, since the browser's may be wrong. */
  now: number;
  kinds: KindInfo[];
}

/** Whether someone's program is connected, or else when they were last seen. */
export function ActivityStatus({ activity, now, kinds }: ActivityStatusProps): JSX.Element {
  const { connected, lastSeen } = activity;
  const titles = activity.kinds.map((kind) => titleOf(kinds, kind));
  const [state, text] = connected
    ? ['connected', `${titles.length > 0 ? `${listed(titles)} program` : 'Program'} connected`]
    : lastSeen
      ? ['seen', `Seen ${ago(lastSeen, now)}`]
      : lastSeen === null
        ? ['never', 'Never logged in']
        : ['unknown', 'No program connected'];
  return (
    <span class="activity" data-state={state}>
      {text}
    </span>
  );
}
