import type { JSX } from 'preact';
import type { Profile } from '../../protocol/account.ts';
import type { GamePage } from '../../protocol/game.ts';
import { userPath } from '../admin/parts.tsx';
import { KindArt } from '../art/kind-art.tsx';
import { hasOpponents, isTwoPlayer, type KindInfo } from '../kind-info.ts';
import { GameRow, type Listing } from '../lists/game-row.tsx';
import { Pager } from '../lists/pager.tsx';
import { profilePath } from '../player-name.tsx';
import { counted } from '../wording.ts';
import { RatingGraph } from './rating-graph.tsx';
import { RatingFigure } from './rating.tsx';

export interface RatingHistory {
  kind: KindInfo;
  /** Oldest first, beginning with the rating before the first game. */
  ratings: number[];
}

interface ProfileProps {
  profile: Profile;
  histories: RatingHistory[];
  page: GamePage;
  before: string | undefined;
  listing: Listing;
  canManage: boolean;
}

export function ProfilePage({
  profile,
  histories,
  page,
  before,
  listing,
  canManage,
}: ProfileProps): JSX.Element {
  const { username, bot } = profile;
  const isMe = username === listing.username;
  return (
    <div class="stack">
      <div class="row profile-head">
        <h1>
          <bdi>{username}</bdi> {bot && <span class="badge">bot</span>}
        </h1>
        {canManage && (
          <a class="button" href={userPath(username)}>
            Manage
          </a>
        )}
        {!isMe && (
          <a class="button primary" href={`/?opponent=${encodeURIComponent(username)}#new-game`}>
            Challenge
          </a>
        )}
      </div>
      <div class="columns">
        {histories.map((history) => (
          <KindRecord profile={profile} {...history} />
        ))}
      </div>
      <section class="card stack" id="games" aria-label="Games">
        <h2>Games</h2>
        {page.games.length === 0 ? (
          <p class="muted">
            No games yet.{' '}
            {isMe ? <a href="/">Start your first</a> : 'Challenge them to their first.'}
          </p>
        ) : (
          <ul class="game-list">
            {page.games.map((game) => (
              <GameRow game={game} listing={listing} subject={username} />
            ))}
          </ul>
        )}
        <Pager path={profilePath(username)} anchor="games" before={before} next={page.next} />
      </section>
    </div>
  );
}

function KindRecord({ profile, kind, ratings }: RatingHistory & { profile: Profile }): JSX.Element {
  const rating = profile.ratings[kind.id];
  const { won = 0, lost = 0, drawn = 0 } = profile.records[kind.id] ?? {};
  const tally =
    hasOpponents(kind) || drawn > 0
      ? { Won: won, Lost: lost, Drawn: drawn }
      : { Won: won, Lost: lost };
  return (
    <section class="card stack" aria-label={kind.title}>
      <h2 class="row">
        <KindArt kind={kind.id} />
        {kind.title}
      </h2>
      <dl class="profile-tally">
        {Object.entries(tally).map(([outcome, count]) => (
          <div>
            <dt class="eyebrow">{outcome}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {rating && (
        <>
          <p>
            Rated{' '}
            <strong>
              <RatingFigure {...rating} />
            </strong>{' '}
            after {counted(rating.games, 'game')}{' '}
            {rating.provisional && <span class="badge">provisional</span>}
          </p>
          <RatingGraph ratings={ratings} />
        </>
      )}
      {!rating && isTwoPlayer(kind) && <p class="muted">A rated game will start a rating graph.</p>}
    </section>
  );
}
