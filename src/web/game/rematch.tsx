import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { itemAt } from '../../engine/lists.ts';
import type { Seat } from '../../engine/rules.ts';
import { isComputer, someNames } from '../seat-names.ts';
import type { GameSession } from './session.ts';

export function Rematch({ session, seat }: { session: GameSession; seat: Seat }): JSX.Element {
  const { rematchOffers, seats } = session.summary.game;
  const namesOf = (some: Seat[]): string =>
    someNames(some.map((each) => itemAt(session.company.names, each)));
  const undecided = [...seats.keys()].filter(
    (each) => !rematchOffers.includes(each) && !isComputer(seats[each] ?? null),
  );
  const mine = rematchOffers.includes(seat);
  const theirs = !mine && rematchOffers.length > 0;
  // An offer that goes without having been withdrawn here has been turned down.
  const offered = useRef(false);
  useLayoutEffect(() => {
    if (mine || theirs) offered.current = mine;
  }, [mine, theirs]);
  const offer = (): void => void session.ask('POST', ['rematch']);
  const cancel = (): void => {
    offered.current = false;
    void session.ask('DELETE', ['rematch']);
  };
  return (
    <>
      <p role="status">
        {mine && `Waiting for ${namesOf(undecided)} to accept a rematch.`}
        {theirs &&
          `${namesOf(rematchOffers)} ${rematchOffers.length > 1 ? 'offer' : 'offers'} a rematch.`}
        {offered.current && !mine && !theirs && 'The rematch was declined.'}
      </p>
      <button class={mine ? '' : 'primary'} onClick={mine ? cancel : offer}>
        {mine ? 'Withdraw the offer' : theirs ? 'Accept rematch' : 'Rematch'}
      </button>
      {theirs && <button onClick={cancel}>Decline</button>}
    </>
  );
}
