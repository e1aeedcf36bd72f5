import { deadlineOf } from '../../engine/clock.ts';
import type { Sql } from '../driver.ts';

/** The computer's clock used to run while it was awaited. */
export async function stopComputerClocks(sql: Sql): Promise<void> {
  const seats = await sql
    .selectFrom('games')
    .innerJoin('seats', 'game_id', 'id')
    .select(['id', 'seat'])
    .where('deadline', 'is not', null)
    .where('player_id', 'like', 'computer-%')
    .execute();
  for (const { id, seat } of seats) {
    const game = sql.selectFrom('games').select('clock').where('id', '=', id);
    const { clock } = await game.executeTakeFirstOrThrow();
    if (!clock) continue;
    const stopped = { ...clock, running: clock.running.filter((each) => each !== seat) };
    await sql
      .updateTable('games')
      .set({ clock: JSON.stringify(stopped), deadline: deadlineOf(stopped) })
      .where('id', '=', id)
      .execute();
  }
}
