import type { JSX } from 'preact';
import type { KindInfo } from '../kind-info.ts';
import type { Entrances } from './entrance.tsx';
import { KindCards } from './kind-cards.tsx';
import type { TopTens } from './lists.ts';
import { BestWins } from './top-tens.tsx';

interface GuestHomeProps {
  kinds: KindInfo[];
  entrances: Entrances;
  topTens: TopTens[];
  signUpIsOpen: boolean;
}

export function GuestHome({
  kinds,
  entrances,
  topTens,
  signUpIsOpen,
}: GuestHomeProps): JSX.Element {
  const invitation = ({ title }: KindInfo): JSX.Element => (
    <>
      <p>Play a friend, whoever else is about, or the computer at four strengths.</p>
      <div class="kind-card-foot">
        <a class="button" href="/login">{`Log in to play ${title}`}</a>
      </div>
    </>
  );
  return (
    <div class="home">
      <div class="home-greeting">
        <h1>Pull up a chair</h1>
      </div>
      <KindCards kinds={kinds} entrances={entrances} waysToPlay={invitation} />
      <section class="card stack" aria-labelledby="my-games">
        <h2 id="my-games">My games</h2>
        <p>
          <a href="/login">{signUpIsOpen ? 'Log in or sign up' : 'Log in'}</a> to see your games,
          challenge a friend and keep your best wins.
        </p>
      </section>
      <BestWins kinds={kinds} topTens={topTens} />
    </div>
  );
}
