import { deleteExpired } from '../store/expiry.ts';
import type { App } from './http.ts';
import type { Parlour } from './parlour.ts';

/** Runs a job over and over while the app is up. A spell of failures is logged once. */
export function repeat(app: App, { time }: Parlour, ms: number, job: () => unknown): void {
  let failing = false;
  const run = async (): Promise<void> => {
    try {
      await job();
      failing = false;
    } catch (error) {
      if (!failing) app.log.error(error, 'A background job is failing');
      failing = true;
    }
  };
  let stop: (() => Promise<void>) | undefined;
  app.addHook('onListen', () => {
    stop = time.every(ms, run);
    return Promise.resolve();
  });
  app.addHook('onClose', async () => stop?.());
}

/** What every node does unasked. Any number may do it at once. */
export function scheduleChores(app: App, parlour: Parlour): void {
  const { database, time, uptime, referee, presence, lobby, director, missingKinds } = parlour;
  parlour.ruleGuard.onFailure = (err, summary) => app.log.error({ err }, summary);
  app.addHook('onReady', () => missingKinds.sweep());
  repeat(app, parlour, 5000, () => missingKinds.sweep());
  repeat(app, parlour, uptime.beatEveryMs, () => uptime.beat());
  repeat(app, parlour, 200, () => referee.flagOverdueGames());
  repeat(app, parlour, 1000, () => presence.sweep());
  // These hooks run last to first, so the sweep has stopped by then.
  app.addHook('onClose', () =>
    parlour.activity.stop().catch((error: unknown) => app.log.error(error, 'A lease was left')),
  );
  repeat(app, parlour, 1000, () => parlour.activity.sweep());
  repeat(app, parlour, 60_000, () =>
    database.write(({ sql }) => deleteExpired(sql, time.now(), uptime.playTime())),
  );
  repeat(app, parlour, 3_600_000, () => lobby.deleteAbandonedGames(time.now()));
  repeat(app, parlour, 3_600_000, () => parlour.invitations.removeIdleGuests());
  repeat(app, parlour, 1000, () => parlour.removals.sweep());
  repeat(app, parlour, 600_000, () => parlour.removals.deleteOrphans());
  repeat(app, parlour, 600_000, () => parlour.slips.forgetOld());
  for (const [what, scheduler] of [
    ['A tournament', director],
    ['An attempt', parlour.examiner],
  ] as const) {
    repeat(app, parlour, 1000, () => scheduler.sweep());
    app.addHook(
      'onClose',
      scheduler.watch((error) => app.log.error(error, `${what} could not move on`)),
    );
  }
}
