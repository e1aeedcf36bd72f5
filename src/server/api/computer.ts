import { Type } from 'typebox';
import { ComputerPlayer } from '../../computer/player.ts';
import { Reviews } from '../../computer/reviews.ts';
import { ById, Wait } from '../../protocol/common.ts';
import { Review } from '../../protocol/review.ts';
import { userOf } from '../callers.ts';
import { repeat } from '../chores.ts';
import { type App, waitOptions } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const RESUME_EVERY_MS = 1000;

/** Sets the computer to play its games, and to review anyone's. */
export function computerRoutes(app: App, parlour: Parlour): void {
  const { database, kinds, games, referee } = parlour;
  const report = (error: unknown): void => app.log.error(error, 'The computer failed');
  const reviews = new Reviews(database, kinds, report);
  const player = new ComputerPlayer(database, kinds, games, referee, report);

  repeat(app, parlour, RESUME_EVERY_MS, () => player.resume());
  app.addHook('onClose', async () => {
    await Promise.all([reviews.close(), player.close()]);
  });

  app.get(
    '/games/:id/review',
    {
      config: { guests: 'game' },
      schema: {
        tags: ['Games'],
        operationId: 'getReview',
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
    (request, reply) => {
      const { after = 0, wait } = request.query;
      return reviews.review(request.params.id, userOf(request).id, after, waitOptions(reply, wait));
    },
  );
}
