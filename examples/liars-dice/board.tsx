import type { Board, BoardProps, JSX } from 'parlour/board';
import { itemAt, sum } from 'parlour/kind';
import { Bidding } from './bidding.tsx';
import { Die, Hand, HIDDEN } from './dice.tsx';
import { backs, rules, type State } from './rules.ts';
import type { Action, Challenge, Event, Options, View } from './schemas.ts';
import { bidInWords, challengeInWords, nameOf } from './words.ts';
import './board.css';

type Props = BoardProps<View, Action>;

function Table(props: Props): JSX.Element {
  const { view, finalView, viewer } = props;
  const { bids, diceLeft, lastChallenge, leaver } = view;
  const bid = bids.at(-1);
  const isDecided = diceLeft.filter(Boolean).length === 1;
  return (
    <div class="ld">
      {!isDecided && (
        <section class="ld-round" aria-label="This round">
          <p class="ld-bid">
            {bid ? `${nameOf(bid.seat, props)} bid ${bidInWords(bid)}` : 'No bid yet'}
            {bid && <Die face={bid.face} />}
          </p>
          <p class="ld-note">
            {leaver !== null && `Rolled again without ${props.names[leaver] ?? ''}. `}
            {`${sum(diceLeft)} dice in play.${view.onesWild ? ' Ones are wild.' : ''}`}
          </p>
          <ul class="ld-seats">
            {diceLeft.map((left, seat) => left > 0 && <Place {...props} seat={seat} />)}
          </ul>
          {viewer !== null && diceLeft[viewer] !== 0 && !finalView && <Bidding {...props} />}
        </section>
      )}
      {lastChallenge && <LastChallenge {...props} challenge={lastChallenge} />}
    </div>
  );
}

function Place({ seat, ...props }: Props & { seat: number }): JSX.Element {
  const { view, viewer, awaiting } = props;
  const [left, seen] = [itemAt(view.diceLeft, seat), itemAt(view.hands, seat)];
  const bid = view.bids.findLast((each) => each.seat === seat);
  const lostLast = view.lastChallenge?.loser === seat && view.leaver === null;
  return (
    <li data-mine={seat === viewer} data-awaited={awaiting.includes(seat)}>
      <b>{nameOf(seat, props)}</b>
      <small>{bid ? bidInWords(bid) : lostLast && 'lost a die'}</small>
      <Hand dice={seen.length > 0 ? seen : Array<number>(left).fill(HIDDEN)} />
    </li>
  );
}

function LastChallenge({ challenge, ...props }: Props & { challenge: Challenge }): JSX.Element {
  const { hands, bid, loser } = challenge;
  return (
    <section class="ld-challenge" aria-labelledby="ld-challenge">
      <h2 id="ld-challenge">Last challenge</h2>
      <p>{challengeInWords(challenge, props)}</p>
      <ul class="ld-seats">
        {hands.map((dice, seat) => (
          <li hidden={dice.length === 0} data-loser={seat === loser}>
            <b>{nameOf(seat, props)}</b>
            {seat === loser && <small>lost a die</small>}
            <Hand dice={dice} counts={(die) => backs(props.view, bid, die)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

const board: Board<Options, State, View, Action, Event> = {
  fold: rules,
  Component: Table,

  narrate(event, company) {
    if (event.type === 'rolled') return `You rolled ${event.dice.join(', ')}.`;
    if (event.type === 'bid') return `${nameOf(event.seat, company)} bid ${bidInWords(event)}.`;
    return event.type === 'challenged' ? challengeInWords(event, company) : null;
  },

  nameTurn(event) {
    if (event.type === 'bid') return bidInWords(event);
    return event.type === 'challenged' ? 'Liar!' : null;
  },
};

export default board;
