import { Type } from 'typebox';
import { isComputer } from '../../accounts/usernames.ts';
import { newcomer } from '../../ranking/glicko.ts';
import { isTwoPlayer, type KindInfo } from '../../web/kind-info.ts';
import { Leaderboard } from '../../web/profile/leaderboard.tsx';
import { ProfilePage, type RatingHistory } from '../../web/profile/profile.tsx';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { Paging } from './forms.ts';
import { kindInfosOf } from './kind-info.ts';
import { sendPage } from './render.tsx';

const GAMES_A_PAGE = 20;
const schema = { params: Type.Object({ username: Type.String() }), querystring: Paging };

export function playerPages(app: App, parlour: Parlour): void {
  const { accounts, games, rankings, time } = parlour;
  const kinds = kindInfosOf(parlour.kinds);
  app.get('/users/:username', { schema }, async (request, reply) => {
    const viewer = userOf(request);
    const { before } = request.query;
    const user = await accounts.named(request.params.username);
    const profile = await rankings.profile(user);
    const historyOf = async (kind: KindInfo): Promise<RatingHistory> => {
      const ratings = (await rankings.ratingHistory(user, kind.id)).map(({ rating }) => rating);
      const isWhole = ratings.length === profile.ratings[kind.id]?.games;
      return { kind, ratings: isWhole ? [newcomer.rating, ...ratings] : ratings };
    };
    const content = (
      <ProfilePage
        profile={profile}
        histories={await Promise.all(kinds.map(historyOf))}
        page={await games.list(viewer, { user: user.username, limit: GAMES_A_PAGE, before })}
        before={before}
        canManage={viewer.role === 'admin' && !isComputer(user)}
        listing={{ kinds, username: viewer.username, now: time.now() }}
      />
    );
    return sendPage(reply, { title: user.username, content });
  });

  app.get('/leaderboard', async (request, reply) => {
    const tables = await Promise.all(
      kinds
        .filter(isTwoPlayer)
        .map(async (kind) => ({ kind, leaders: await rankings.leaders(kind.id) })),
    );
    const content = <Leaderboard tables={tables} username={userOf(request).username} />;
    return sendPage(reply, { title: 'Leaderboard', content });
  });
}
