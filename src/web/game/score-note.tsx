import type { JSX } from 'preact';
import type { Scoring, Summary } from '../../protocol/game.ts';
import { counted } from '../wording.ts';

const reasons: Record<Exclude<Scoring, 'scored' | 'personal'>, string> = {
  resignation: 'it was by resignation',
  timeout: 'it was on time',
  'no-account': 'the winner has no account',
  assisted: 'a hint was used',
  options: 'the game was not played with the default options',
  voided: 'an admin voided the score',
};

/** What a win scored, or why it did not. */
export function ScoreNote({ summary }: { summary: Summary }): JSX.Element | null {
  const { scoring, game } = summary;
  if (!scoring) return null;
  const scored = `This win scored ${counted(game.turns, 'turn')}.`;
  return (
    <p class="game-score muted">
      {scoring === 'scored'
        ? scored
        : scoring === 'personal'
          ? `${scored} Community Top 10 leaves out games in which the computer or a program played.`
          : `This win did not score, because ${reasons[scoring]}.`}
    </p>
  );
}
