import type { JSX } from 'preact';
import { ComputerButtons } from '../computer-buttons.tsx';
import { ErrorNote } from '../error-note.tsx';
import { optionLabels } from '../fields/kind-options.tsx';
import { PlayersField } from '../fields/seats.tsx';
import type { KindInfo } from '../kind-info.ts';
import { PostForm } from '../post-form.tsx';
import { GameOptions } from './game-options.tsx';
import type { Draft } from './requests.ts';

/** It leads to another page anyway, so no script stands in for its post. */
export function PlayComputer({ kind, draft }: { kind: KindInfo; draft?: Draft }): JSX.Element {
  const { values = {}, error } = draft ?? {};
  return (
    <PostForm action="/play_computer">
      <input type="hidden" name="kind" value={kind.id} />
      {/* Enter in a field presses the first button, and must not choose a level. */}
      <button disabled hidden />
      <fieldset class="play-computer">
        <legend>Play the computer</legend>
        <details open={error !== undefined}>
          <summary autofocus={error !== undefined}>Options</summary>
          <GameOptions kinds={[kind]} values={values} />
        </details>
        <ErrorNote error={error} labels={optionLabels(kind)} />
        {kind.seats.max > Math.max(2, kind.seats.min) && (
          <PlayersField kind={kind} values={values} />
        )}
        <ComputerButtons computer={kind.computer} name="opponent" />
      </fieldset>
    </PostForm>
  );
}
