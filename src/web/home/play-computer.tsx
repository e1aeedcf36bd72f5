import type { JSX } from 'preact';
import type { Client } from '../../client/client.ts';
import { ErrorNote } from '../error-note.tsx';
import type { KindInfo } from '../kind-info.ts';
import { PostForm } from '../post-form.tsx';
import { useSubmit } from './use-submit.ts';

const levels = ['Easy', 'Medium', 'Hard', 'Best'];

export function PlayComputer({ client, kind }: { client: Client; kind: KindInfo }): JSX.Element {
  const { error, onSubmit } = useSubmit(async ({ opponent }) => {
    const { id } = await client.createGame({ kind: kind.name, opponent });
    location.assign(`/games/${id}`);
  });
  return (
    <PostForm class="stack" action="/play_computer" onSubmit={onSubmit}>
      <input type="hidden" name="kind" value={kind.name} />
      <fieldset>
        <legend>Play the computer</legend>
        <div class="segments">
          {levels.map((level) => (
            <button name="opponent" value={`computer-${level.toLowerCase()}`}>
              {level}
            </button>
          ))}
        </div>
      </fieldset>
      <ErrorNote error={error} />
    </PostForm>
  );
}
