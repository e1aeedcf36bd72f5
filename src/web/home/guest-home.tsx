import type { JSX } from 'preact';
import { CodeForm } from '../join/code-form.tsx';
import { GameRow, type Listing } from '../lists/game-row.tsx';
import { Pager } from '../lists/pager.tsx';
import type { MyGames } from './lists.ts';

interface GuestHomeProps {
  games: MyGames;
  tournaments: { id: string; name: string }[];
  listing: Listing;
  signUpIsOpen: boolean;
}

/** All that a guest has joined, and the ways to more. */
export function GuestHome(props: GuestHomeProps): JSX.Element {
  const { games, tournaments, listing, signUpIsOpen } = props;
  const all = [...games.unfinished, ...games.ended.games];
  return (
    <div class="home">
      <div class="home-greeting">
        <h1>
          Pull up a chair, <bdi>{listing.username}</bdi>
        </h1>
      </div>
      {tournaments.length > 0 && (
        <section class="card stack" aria-labelledby="my-tournaments">
          <h2 id="my-tournaments">My tournaments</h2>
          {tournaments.map(({ id, name }) => (
            <a href={`/tournaments/${id}`}>
              <bdi>{name}</bdi>
            </a>
          ))}
        </section>
      )}
      <section class="card stack" aria-labelledby="my-games">
        <h2 id="my-games">My games</h2>
        {all.length === 0 ? (
          <p class="muted">None yet. Wait for your tournament to start, or type a code below.</p>
        ) : (
          <ul class="game-list">
            {all.map((game) => (
              <GameRow game={game} listing={listing} />
            ))}
          </ul>
        )}
        <Pager path="/" anchor="my-games" before={games.before} next={games.ended.next} />
      </section>
      <div class="columns">
        <section class="card stack" aria-labelledby="join-another">
          <h2 id="join-another">Join another</h2>
          <CodeForm />
        </section>
        <section class="card stack" aria-labelledby="as-a-guest">
          <h2 id="as-a-guest">You are a guest</h2>
          <p>This browser is your only way in, and you are removed after 14 days away.</p>
          {signUpIsOpen && (
            <p>
              <a href="/login">Sign up</a> to keep your games, start your own and get a rating.
            </p>
          )}
        </section>
      </div>
    </div>
  );
}
