import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Summary } from '../../protocol/game.ts';
import { useChanges } from '../changing.ts';
import type { PosterProps } from '../join/code-poster.tsx';
import { gameKey } from '../storage.ts';
import { Actions } from './actions.tsx';
import { AlertsChoice } from './alerts.tsx';
import { Allowance } from './clock.tsx';
import { headlineOf } from './headline.ts';
import { Invitation } from './invitation.tsx';
import { MoveList } from './move-list.tsx';
import { Notices } from './notices.tsx';
import { Loading } from './placeholder.tsx';
import { Players } from './players.tsx';
import type { SeatRating } from './ratings.ts';
import { ReplayControls, useReplay } from './replay.tsx';
import { ReviewPanel, useReview } from './review.tsx';
import { ScoreNote } from './score-note.tsx';
import type { GameSession } from './session.ts';

/** What the server tells the browser. The events are left out, since it may have them already. */
export interface GameProps {
  username: string;
  kindTitle: string;
  /** The kind and the terms, such as "Chess · 3 min · Rated". */
  caption: string;
  /** Whether the kind's rules let the others play on when someone leaves. */
  playsOn: boolean;
  /** Where the script of the kind's board is. */
  boardPath: string;
  hasReview: boolean;
  summary: Summary;
  /** How many events the game had, and their fingerprint. */
  cursor: number;
  fingerprint: number;
  /** For each seat, in a rated game. */
  ratings: (SeatRating | null)[];
  origin: string;
  /** For a player of an open game. */
  poster: PosterProps | null;
  /** The turn that the link points at. */
  turn: number | null;
}

export function GamePage(props: GameProps & { session: GameSession }): JSX.Element {
  const { session, username, caption } = props;
  const { board, company, summary, timeline } = session;
  const { game, seat } = summary;
  const isAlive = useChanges(session);
  const replay = useReplay(session, props.turn);
  const review = useReview(session);

  // On a phone the lists lie below the board, where a tap would change what cannot be seen.
  const boardBox = useRef<HTMLDivElement>(null);
  const showFromList = (turns: number): void => {
    replay.show(turns);
    const box = boardBox.current;
    if (box && box.getBoundingClientRect().bottom < innerHeight / 2) box.scrollIntoView();
  };
  const listed = { ...replay, show: showFromList };

  const ended = game.result !== null;
  const isReplay = ended && timeline.turns.length > 0;
  const { shown } = replay;
  const earlier = useMemo(() => timeline.viewAfter(shown), [shown, timeline.view]);
  const view = ended ? earlier : session.view;
  const verdict = review.verdicts?.[shown] ?? null;
  const { awaiting } = session;
  const isAwaited = seat !== null && awaiting.includes(seat);
  const isEarlier = ended && shown < timeline.turns.length;
  const outcomes = game.outcomes.map((outcome) => (isEarlier ? null : outcome));
  // A large board is costly to draw, and most changes to the page are not about it.
  const drawnBoard = useMemo(
    () => (
      <board.Component
        {...company}
        view={view}
        finalView={ended ? timeline.view : null}
        options={game.options}
        awaiting={awaiting}
        legalActions={(isAwaited && board.legalActions?.(view, seat)) || []}
        outcomes={outcomes}
        verdict={verdict}
        storageKey={`${gameKey(username, game.id)}:board`}
        act={session.act}
        announce={session.announce}
      />
    ),
    [view, verdict, ended, JSON.stringify([company, awaiting, outcomes])],
  );

  return (
    <div class="game" aria-busy={!isAlive}>
      <Banner session={session} caption={caption} />
      {!session.isClosed && <Players session={session} ratings={props.ratings} />}
      {game.status === 'open' && !session.isClosed && (
        <Invitation
          session={session}
          origin={props.origin}
          caption={caption}
          poster={props.poster}
        />
      )}
      <div ref={boardBox} class="game-board" inert={session.isClosed}>
        {drawnBoard}
      </div>
      {isReplay && !session.isClosed && <ReplayControls {...replay} />}
      <div class="game-side" hidden={session.isClosed}>
        <Allowance session={session} />
        <ScoreNote summary={summary} />
        <Actions session={session} playsOn={props.playsOn} />
        {isReplay && props.hasReview && (
          <ReviewPanel session={session} review={review} replay={listed} />
        )}
        <MoveList session={session} replay={listed} />
        {seat !== null && !ended && !game.outcomes[seat] && game.seats.length > 1 && (
          <AlertsChoice />
        )}
      </div>
      {!isAlive && <Loading />}
      <Notices session={session} />
    </div>
  );
}

function Banner({ session, caption }: { session: GameSession; caption: string }): JSX.Element {
  const { board, connection, isClosed, isMyTurn, summary } = session;
  const { title, detail, seat } = headlineOf(session);
  const watching = summary.seat === null && summary.game.status === 'playing' && !isClosed;
  return (
    <header class="game-banner" data-my-turn={isMyTurn || undefined}>
      {seat !== undefined && board.SeatMark && <board.SeatMark seat={seat} />}
      <div>
        <h1 class={isClosed ? undefined : 'game-one-line'} style={{ '--letters': title.length }}>
          {title}
        </h1>
        <p>
          {detail && <strong>{`${detail} `}</strong>}
          {watching && <strong>You are watching. </strong>}
          {!isClosed && <span class="game-caption">{caption}</span>}
          {connection === 'logged-out' ? (
            <a href={`/login?next=/games/${summary.game.id}`}>Log in again</a>
          ) : (
            isClosed && <a href="/">Back to the home page</a>
          )}
        </p>
      </div>
    </header>
  );
}
