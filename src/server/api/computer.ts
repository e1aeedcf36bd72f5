import { Type } from 'typebox';
import { Opponent } from '../../thinking/opponent.ts';
import { Reviews } from '../../thinking/reviews.ts';
import { Thinkers } from '../../thinking/thinkers.ts';
import { levels } from '../../games/thinking.ts';
import { ById, Wait } from '../../shapes/common.ts';
import { Review } from '../../shapes/review.ts';
import { repeat } from '../chores.ts';
import { type App, patience } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const RESUME_EVERY_MS = 1000;

/** Sets the computer to play its games, and to review anyone's. */
export function computerRoutes(app: App, parlour: Parlour): void {
  const { database, games, referee, ledger } = parlour;
  const report = (error: unknown): void => app.log.error(error, 'The computer failed');
  const thinkers = new Thinkers(report);
  const reviews = new Reviews(database, ledger, thinkers, report);
  const opponents = levels.map(
    (level) => new Opponent(level, games, referee, thinkers, database.notices, report),
  );

  repeat(app, parlour, RESUME_EVERY_MS, () => Promise.all(opponents.map((each) => each.resume())));
  app.addHook('onClose', async () => {
    await Promise.all([reviews, ...opponents].map((each) => each.close()));
    await thinkers.close();
  });

  app.get(
    '/games/:id/review',
    {
      schema: {
        tags: ['Games'],
        summary: 'What was best at each turn of an ended game. It fills in from the last turn',
        params: ById,
        querystring: Type.Object({
          after: Type.Optional(
            Type.Integer({ minimum: 0, description: 'The last `cursor` given' }),
          ),
          wait: Wait,
        }),
        response: { 200: Review },
      },
    },
    ({ params, query }, reply) =>
      reviews.review(params.id, query.after ?? 0, patience(reply, query.wait)),
  );
}
