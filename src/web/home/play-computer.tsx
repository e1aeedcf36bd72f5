import type { JSX } from 'preact';
import { ErrorNote } from '../error-note.tsx';
import { optionLabels } from '../fields/kind-options.tsx';
import type { KindInfo } from '../kind-info.ts';
import { PostForm } from '../post-form.tsx';
import { GameOptions } from './game-options.tsx';
import type { Draft } from './requests.ts';

const levels = ['Easy', 'Medium', 'Hard', 'Best'];

/** It leads to another page anyway, so no script stands in for its post. */
export function PlayComputer({ kind, draft }: { kind: KindInfo; draft?: Draft }): JSX.Element {
  const { values = {}, error } = draft ?? {};
  return (
    <PostForm action="/play_computer">
      <input type="hidden" name="kind" value={kind.name} />
      {/* Enter in a field presses the first button, and must not choose a level. */}
      <button disabled hidden />
      <fieldset class="play-computer">
        <legend>Play the computer</legend>
        <details open={error !== undefined}>
          <summary autofocus={error !== undefined}>Options</summary>
          <GameOptions kinds={[kind]} values={values} />
        </details>
        <ErrorNote error={error} labels={optionLabels([kind])} />
        <div class="segments">
          {levels.map((level) => (
            <button name="opponent" value={`computer-${level.toLowerCase()}`}>
              {level}
            </button>
          ))}
        </div>
      </fieldset>
    </PostForm>
  );
}
