import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../client/client.ts';
import type { Game } from '../../shapes/game.ts';
import { ErrorNote } from '../error-note.tsx';
import { ClockField } from '../fields/clock.tsx';
import type { Fields } from '../fields/fields.ts';
import { KindOptionsField } from '../fields/kind-options.tsx';
import { KindField, SelectField } from '../fields/select.tsx';
import { isTwoPlayer, type KindInfo } from '../kind-info.ts';
import { PostForm } from '../post-form.tsx';
import { newGameIn } from './requests.ts';
import { useSubmit } from './use-submit.ts';

const firstPlayers = Object.entries({ me: 'Me', opponent: 'My opponent', random: 'Toss a coin' });

/** What the form holds to begin with, and why the server refused it, if it did. */
export interface Draft {
  values: Fields;
  error?: string;
}

interface NewGameProps {
  client: Client;
  kinds: KindInfo[];
  draft: Draft;
  onCreated: () => void;
}

export function NewGame({ client, kinds, draft, onCreated }: NewGameProps): JSX.Element {
  const { values } = draft;
  const offered = kinds.filter(isTwoPlayer);
  const [created, setCreated] = useState<Game | null>(null);
  const { error, onSubmit } = useSubmit(async (fields) => {
    setCreated(null);
    setCreated(await client.createGame(newGameIn(fields, kinds)));
    onCreated();
  }, draft.error);

  return (
    <section class="card stack" id="new-game" aria-labelledby="new-game-title">
      <h2 id="new-game-title">New game</h2>
      <PostForm class="stack" action="/new_game#new-game" onSubmit={onSubmit}>
        <KindField kinds={offered} values={values} />
        <label class="field">
          Opponent
          <input
            name="opponent"
            defaultValue={values.opponent}
            placeholder="Anyone with the link"
            aria-describedby="opponent-help"
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
          />
        </label>
        <p class="field-help" id="opponent-help">
          A username, or leave it empty for a link.
        </p>
        <details open={draft.error !== undefined}>
          <summary>More options</summary>
          <MoreOptions kinds={offered} values={values} />
        </details>
        <ErrorNote error={error} />
        <button class="primary">Create game</button>
      </PostForm>
      <p role="status" class="notice">
        {created && (
          <>
            Game created. <a href={`/games/${created.id}`}>Open the board</a>
          </>
        )}
      </p>
    </section>
  );
}

function MoreOptions({ kinds, values }: { kinds: KindInfo[]; values: Fields }): JSX.Element {
  return (
    <div class="stack">
      <SelectField label="Who goes first" name="first" choices={firstPlayers} values={values} />
      <ClockField values={values} />
      <KindOptionsField kinds={kinds} values={values} />
      <div>
        <label class="choice">
          <input type="checkbox" name="rated" defaultChecked={'rated' in values} />
          Rated
        </label>
        <label class="choice">
          <input type="checkbox" name="public" defaultChecked={'public' in values} />
          Public: anyone here may take the free seat
        </label>
      </div>
    </div>
  );
}
