import { Type } from 'typebox';
import { isForTwo } from '../../play/kinds.ts';
import { Leader, Profile, RatingPoint, Score, ScoreFilter } from '../../protocol/account.ts';
import { TwoPlayerKind } from '../../protocol/common.ts';
import { loginOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Ranking'];
const ByUsername = Type.Object({ username: Type.String() });

export function rankingRoutes(app: App, { accounts, kinds, rankings }: Parlour): void {
  // A request that names no kind means the first that has such a table.
  const firstRated = kinds.all.find(isForTwo)?.id ?? '';
  const firstScored = kinds.all.find(({ hasTopTen }) => hasTopTen)?.id ?? '';

  app.get(
    '/users/:username',
    {
      schema: {
        tags,
        operationId: 'getUser',
        summary: "A user's ratings and records",
        params: ByUsername,
        response: { 200: Profile },
      },
    },
    async ({ params }) => rankings.profile(await accounts.named(params.username)),
  );

  app.get(
    '/users/:username/ratings/:kind',
    {
      schema: {
        tags,
        operationId: 'getRatingHistory',
        summary: "A user's rating after each of their last 500 rated games",
        params: Type.Object({ ...ByUsername.properties, kind: TwoPlayerKind }),
        response: { 200: Type.Object({ history: Type.Array(RatingPoint) }) },
      },
    },
    async ({ params }) => ({
      history: await rankings.ratingHistory(await accounts.named(params.username), params.kind),
    }),
  );

  app.get(
    '/leaderboard',
    {
      schema: {
        tags,
        operationId: 'getLeaderboard',
        summary: 'The hundred highest ratings, settled ones before provisional ones',
        querystring: Type.Object({ kind: Type.Optional(TwoPlayerKind) }),
        response: { 200: Type.Object({ leaders: Type.Array(Leader) }) },
      },
    },
    async ({ query }) => ({ leaders: await rankings.leaders(query.kind ?? firstRated) }),
  );

  app.get(
    '/scores',
    {
      config: { anonymous: true },
      schema: {
        tags,
        operationId: 'listScores',
        summary: "The ten wins that took the fewest turns: the community's, or one user's",
        querystring: ScoreFilter,
        response: { 200: Type.Object({ scores: Type.Array(Score) }) },
      },
    },
    async (request) => {
      const { kind = firstScored, user } = request.query;
      if (!request.login && user === undefined) {
        return { scores: await rankings.anonymousTopTen(kind) };
      }
      loginOf(request);
      const owner = user === undefined ? undefined : await accounts.named(user);
      return { scores: await rankings.topTen(kind, owner) };
    },
  );
}
