import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Tagged } from '../../../engine/rules.ts';
import { KindArt } from '../../../web/art/kind-art.tsx';
import { Clock } from '../../../web/game/clock.tsx';
import { headlineOf } from '../../../web/game/headline.ts';
import { Notices } from '../../../web/game/notices.tsx';
import type { GameSession } from '../../../web/game/session.ts';
import { gameKey } from '../../../web/storage.ts';
import { counted, listed } from '../../../web/wording.ts';
import type { Click } from '../runner/protocol.ts';
import type { Playback } from './playback.ts';
import { Tabs } from './tabs.tsx';
import type { Matchup } from './matchup.ts';

const SIDES = ['My side', 'Program’s side'] as const;

interface StageProps {
  kind: string;
  matchup: Matchup;
  playback: Playback;
}

/** The live board, and how the game and the program stand. */
export function Stage({ kind, matchup, playback }: StageProps): JSX.Element {
  const [side, setSide] = useState<(typeof SIDES)[number]>('My side');
  if (!matchup.sides) {
    return (
      <section class="blocks-stage blocks-empty" aria-label="Game">
        <KindArt kind={kind} />
        <p>
          {playback.state === 'stopped'
            ? 'Press Run, and your program plays here.'
            : 'Waiting for a game…'}
        </p>
      </section>
    );
  }

  const { program, hand } = matchup.sides;
  const session = hand && side === 'My side' ? hand : program;
  const { game, seat } = session.summary;
  const { title, detail } = headlineOf(session);
  const { SeatMark } = session.board;
  const isProgramsTurn = session === program && session.isMyTurn;
  return (
    <section class="blocks-stage" aria-label="Game">
      <header data-stands-out={game.result !== null || hand?.isMyTurn || undefined}>
        {seat !== null && SeatMark && <SeatMark seat={seat} />}
        <div>
          <h2>{isProgramsTurn ? 'Your program’s turn' : title}</h2>
          <p>{[detail, progressOf(playback, program)].filter(Boolean).join(' ')}</p>
        </div>
        {seat !== null && <Clock session={session} seat={seat} />}
        {playback.canCarryOn && <button onClick={() => playback.carryOn()}>Carry on</button>}
        {game.result && (
          <a href={`/games/${game.id}`} target="_blank">
            Replay
          </a>
        )}
      </header>
      {hand && <Tabs label="Whose side" names={SIDES} chosen={side} choose={setSide} />}
      <Board
        key={`${game.id} ${seat ?? ''}`}
        session={session}
        onClick={session === program ? (cell) => playback.click(cell) : undefined}
      />
      <Notices session={session} />
    </section>
  );
}

function progressOf(
  { state, isOffline, canCarryOn }: Playback,
  { company, summary }: GameSession,
): string {
  const { game, seat } = summary;
  const others = listed(company.names.filter((_, each) => each !== seat && game.seats[each]));
  if (isOffline) return 'No connection. Your program goes on when it is back.';
  if (state === 'waiting') return `Waiting for ${others} to press Run.`;
  if (state === 'paused') return 'Paused. Press Step or Run.';
  if (game.result && game.rematchOffers.some((each) => each !== seat)) {
    return `${others} wants to play again: press Run.`;
  }
  if (game.result) return `It took ${counted(game.turns, 'turn')}.`;
  if (canCarryOn) return 'Stopped. Run begins a new game.';
  const against = others && game.seats.every((each) => each?.username) ? ` against ${others}` : '';
  return state === 'stopped' ? `Press Run to play${against}.` : `Running${against}.`;
}

interface BoardProps {
  session: GameSession;
  /** Given for the program's side, from which the pupil does not act. */
  onClick?: (cell: Click) => void;
}

function Board({ session, onClick }: BoardProps): JSX.Element {
  const { board, company, view, awaiting, summary, username } = session;
  const { game, seat } = summary;
  // Any board tells what was clicked by the action that it asks for.
  const intercept = (action: Tagged): Promise<string> => {
    onClick?.(placeOf(action));
    return Promise.resolve('busy');
  };
  const drawn = useMemo(
    () => (
      <board.Component
        {...company}
        view={view}
        finalView={game.result ? view : null}
        options={game.options}
        awaiting={awaiting}
        legalActions={
          (seat !== null && awaiting.includes(seat) && board.legalActions?.(view, seat)) || []
        }
        outcomes={game.outcomes}
        verdict={null}
        storageKey={`${gameKey(username, game.id)}:board`}
        act={onClick ? intercept : session.act}
        onCell={onClick}
        announce={session.announce}
      />
    ),
    [view, JSON.stringify([company, awaiting, game.outcomes, game.result])],
  );
  return (
    <div class="blocks-board" inert={session.isClosed}>
      {drawn}
    </div>
  );
}

function placeOf(action: Tagged): Click {
  const fields = new Map<string, unknown>(Object.entries(action));
  const [row, column, room] = ['row', 'column', 'room']
    .map((name) => fields.get(name))
    .map((value) => (typeof value === 'number' ? value : undefined));
  return { row, column, room };
}
