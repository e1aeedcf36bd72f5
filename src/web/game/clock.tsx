import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { itemAt } from '../../engine/lists.ts';
import type { Seat } from '../../engine/rules.ts';
import { isComputer } from '../seat-names.ts';
import { counted } from '../wording.ts';
import { alertUser } from './alerts.tsx';
import { dialText, lowBelow } from './dial.ts';
import { seatsToCome } from './headline.ts';
import type { GameSession } from './session.ts';

const TICK_MS = 100;

interface ClockProps {
  session: GameSession;
  seat: Seat;
}

/** Counts down from the server's last reading. The server alone says when a flag has fallen. */
export function Clock({ session, seat }: ClockProps): JSX.Element | null {
  const { clock, result } = session.summary.game;
  const toCome = seatsToCome(session.summary).includes(seat) ? (clock?.startsWithin ?? null) : null;
  const running = toCome !== null || (clock?.running.includes(seat) ?? false);
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  if (!clock) return null;

  const allowance = result && result.reason !== 'timeout' ? null : (clock.allowance[seat] ?? null);
  const spent = running ? Math.max(0, now - session.summaryAt) : 0;
  const left = Math.max(0, (toCome ?? allowance ?? itemAt(clock.remaining, seat)) - spent);
  const isLow = left < lowBelow(clock.seconds);
  const warns = isLow && !result && seat === session.summary.seat;
  return (
    <span
      class="game-clock"
      role="timer"
      data-running={running || undefined}
      data-low={isLow || undefined}
    >
      {dialText(left)}
      {warns ? (
        <small class="game-clock-warning"> hurry</small>
      ) : (
        allowance !== null && <small>{toCome === null ? ' for first turn' : ' to come'}</small>
      )}
      {/* The first turn's allowance and the bank have an alarm each. */}
      <Alarm key={allowance === null} session={session} left={warns && running ? left : null} />
    </span>
  );
}

/** Goes off once, though an increment may lift the clock out of danger turn after turn. */
function Alarm({ session, left }: { session: GameSession; left: number | null }): null {
  const hasRung = useRef(false);
  useEffect(() => {
    if (left === null || hasRung.current) return;
    hasRung.current = true;
    const remaining = `You have ${counted(Math.ceil(left / 1000), 'second')} left.`;
    session.announce(`Low on time. ${remaining}`);
    alertUser('Low on time', remaining);
  }, [left === null]);
  return null;
}

export function Allowance({ session }: { session: GameSession }): JSX.Element | null {
  const { clock, outcomes, result, seats } = session.summary.game;
  const isSpent = (ms: number | null, seat: Seat): boolean =>
    ms === null || Boolean(outcomes[seat]) || isComputer(seats[seat] ?? null);
  if (!clock || result || clock.allowance.every(isSpent)) return null;
  return (
    <p class="game-allowance muted">
      {`A first turn must be taken in the time shown. Each clock then starts from ${dialText(clock.seconds * 1000)}.`}
    </p>
  );
}
