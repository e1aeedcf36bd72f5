import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../engine/lists.ts';
import type { OptionField, Snapshot } from '../snapshot.ts';
import type { Send } from './use-workbench.ts';

interface NewGameProps {
  game: NonNullable<Snapshot['game']>;
  send: Send;
}

export function NewGame({ game, send }: NewGameProps): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const choices = range(game.seats.min, game.seats.max);
  const seats = { name: '', title: 'Seats', value: game.sides.length - 1, choices };

  const start = async (form: FormData): Promise<void> => {
    const valueOf = ({ name, value, choices }: OptionField): unknown => {
      const entry = form.get(`.${name}`);
      const text = typeof entry === 'string' ? entry : '';
      if (choices) return choices[Number(text)];
      return typeof value === 'string' ? text : parse(text);
    };
    const options = Object.fromEntries(game.options.map((field) => [field.name, valueOf(field)]));
    setProblem((await send('/start', { seats: valueOf(seats), options }))?.message);
  };
  return (
    <form
      class="dev-form"
      onSubmit={(event) => {
        event.preventDefault();
        void start(new FormData(event.currentTarget));
      }}
    >
      {[seats, ...game.options].map((field) => (
        <Field key={field.name} {...field} />
      ))}
      <button class="primary">New game</button>
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

function Field({ name, title, value, choices }: OptionField): JSX.Element {
  const textOf = (each: unknown): string =>
    typeof each === 'string' ? each : JSON.stringify(each);
  // Held here, so that a move in the game does not undo what has been typed.
  const [text, setText] = useState(choices ? String(choices.indexOf(value)) : textOf(value));
  const field = {
    name: `.${name}`,
    value: text,
    onInput: (event: { currentTarget: { value: string } }) => setText(event.currentTarget.value),
  };
  return (
    <label class="field">
      {title}
      {choices ? (
        <select {...field}>
          {choices.map((choice, index) => (
            <option value={index}>{textOf(choice)}</option>
          ))}
        </select>
      ) : (
        <input {...field} size={6} />
      )}
    </label>
  );
}

/** Text that is not JSON is sent as it is, for the option's schema to refuse. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
