import type { JSX } from 'preact';
import { CodeForm } from '../join/code-form.tsx';
import { hasOpponents, isTwoPlayer, type KindInfo } from '../kind-info.ts';
import type { Entrances } from './entrance.tsx';
import { KindCards } from './kind-cards.tsx';
import type { TopTens } from './lists.ts';
import { BestWins } from './top-tens.tsx';

interface VisitorHomeProps {
  kinds: KindInfo[];
  entrances: Entrances;
  topTens: TopTens[];
  signUpIsOpen: boolean;
}

export function VisitorHome({
  kinds,
  entrances,
  topTens,
  signUpIsOpen,
}: VisitorHomeProps): JSX.Element {
  const invitation = (kind: KindInfo): JSX.Element => (
    <>
      <p>{waysText(kind)}</p>
      <div class="kind-card-foot">
        <a class="button" href="/login">{`Log in to play ${kind.title}`}</a>
      </div>
    </>
  );
  return (
    <div class="home">
      <div class="home-greeting">
        <h1>Pull up a chair</h1>
        <CodeForm />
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

function waysText(kind: KindInfo): string {
  if (!hasOpponents(kind)) return 'A game for one.';
  const computer =
    kind.computer === 'random' ? 'a random player' : 'the computer at four strengths';
  const ways = [
    kind.seats.max > 2 ? 'friends' : 'a friend',
    ...(isTwoPlayer(kind) ? ['whoever else is about'] : []),
    ...(kind.computer ? [computer] : []),
  ];
  return `Play ${new Intl.ListFormat('en', { type: 'disjunction' }).format(ways)}.`;
}
