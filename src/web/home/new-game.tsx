import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../client/client.ts';
import type { Game } from '../../protocol/game.ts';
import { ErrorNote } from '../error-note.tsx';
import { idsOf } from '../fields/chosen-kind.ts';
import { optionLabels } from '../fields/kind-options.tsx';
import { SeatsField } from '../fields/seats.tsx';
import { KindField } from '../fields/select.tsx';
import { findKind, hasOpponents, type KindInfo } from '../kind-info.ts';
import { PostForm } from '../post-form.tsx';
import { GameOptions } from './game-options.tsx';
import { type Draft, newGameIn } from './requests.ts';
import { useSubmit } from './use-submit.ts';

interface NewGameProps {
  client: Client;
  kinds: KindInfo[];
  draft?: Draft;
  onCreated: () => void;
}

export function NewGame({ client, kinds, draft, onCreated }: NewGameProps): JSX.Element {
  const { values = {}, error: refusal } = draft ?? {};
  const offered = kinds.filter(hasOpponents);
  const [created, setCreated] = useState<Game | null>(null);
  const [sentKind, setSentKind] = useState(values.kind);
  const { error, onSubmit } = useSubmit(async (fields) => {
    setCreated(null);
    setSentKind(fields.kind);
    setCreated(await client.createGame(newGameIn(fields, kinds)));
    onCreated();
  }, refusal);

  return (
    <section class="card stack" id="new-game" aria-labelledby="new-game-title">
      <h2 id="new-game-title">New game</h2>
      <PostForm class="stack" action="/new_game#new-game" onSubmit={onSubmit}>
        <KindField kinds={offered} values={values} />
        <div class="stack" data-kinds={idsOf(offered.filter(({ seats }) => seats.max === 2))}>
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
        </div>
        {offered.map((kind) => kind.seats.max > 2 && <SeatsField kind={kind} values={values} />)}
        <details open={refusal !== undefined}>
          <summary>More options</summary>
          <GameOptions kinds={offered} values={values}>
            <label class="choice">
              <input type="checkbox" name="public" defaultChecked={'public' in values} />
              Public: anyone here may take a free seat
            </label>
          </GameOptions>
        </details>
        <ErrorNote error={error} labels={optionLabels(findKind(kinds, sentKind))} />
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
