import type { JSX } from 'preact';
import type { Game } from '../protocol/game.ts';

const levels = ['Easy', 'Medium', 'Hard', 'Best'];

/** The computer's usernames that are worth offering, each with its label. */
export function computerChoices(computer: Game['computer']): [username: string, label: string][] {
  if (computer === null) return [];
  if (computer === 'random') return [['computer-easy', 'Random player']];
  return levels.map((level) => [`computer-${level.toLowerCase()}`, level]);
}

/** Each posts a username of the computer's as `name`. */
export function ComputerButtons(props: { computer: Game['computer']; name: string }): JSX.Element {
  return (
    <div class="segments">
      {computerChoices(props.computer).map(([username, label]) => (
        <button name={props.name} value={username}>
          {label}
        </button>
      ))}
    </div>
  );
}
