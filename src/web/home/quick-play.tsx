import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Client } from '../../client/client.ts';
import type { Game, Terms } from '../../protocol/game.ts';
import { ErrorNote } from '../error-note.tsx';
import { ClockField, clockText } from '../fields/clock.tsx';
import type { KindInfo } from '../kind-info.ts';
import { PostForm } from '../post-form.tsx';
import { termsIn } from './requests.ts';
import { Seek } from './seek.ts';
import { useSubmit } from './use-submit.ts';

interface QuickPlayProps {
  client: Client;
  kind: KindInfo;
  /** The user's unfinished games, which news of a pairing changes. */
  unfinished: Game[];
}

export function QuickPlay({ client, kind, unfinished }: QuickPlayProps): JSX.Element {
  const [seek, setSeek] = useState<Seek | null>(null);
  const [earlierId, setEarlierId] = useState<string | null>(null);
  const earlier = unfinished.find(({ id }) => id === earlierId);
  useEffect(() => seek?.renew(), [unfinished]);

  const onOver = (gameId: string | null): void => {
    setSeek(null);
    if (gameId) location.assign(`/games/${gameId}`);
  };
  const { error, onSubmit } = useSubmit(async (fields) => {
    // The server answers a seek with its last pairing for as long as that game lasts.
    if (earlier) await client.cancelSeek(kind.id);
    setEarlierId(null);
    const terms = termsIn(fields);
    const game = await client.seek(kind.id, terms);
    if (!game) setSeek(new Seek(client, kind.id, terms, onOver));
    else if (unfinished.some(({ id }) => id === game.id)) setEarlierId(game.id);
    else onOver(game.id);
  });

  return (
    <PostForm
      class="kind-card-foot"
      action="/quick_play"
      onSubmit={(event) => (seek ? event.preventDefault() : onSubmit(event))}
    >
      <input type="hidden" name="kind" value={kind.id} />
      <fieldset hidden={seek !== null}>
        <legend>Play whoever is about</legend>
        <div class="quick-play-terms">
          <ClockField custom={false} />
          <label class="choice">
            <input type="checkbox" name="rated" />
            Rated
          </label>
        </div>
      </fieldset>
      <p role="status" class="notice quick-play-status">
        {seek && <Looking terms={seek.terms} />}
        {earlier && (
          <span>
            Your last quick game is still going. <a href={`/games/${earlier.id}`}>Go back to it</a>
          </span>
        )}
      </p>
      <ErrorNote error={error} />
      <button
        class={seek ? undefined : 'primary'}
        onClick={(event) => {
          if (!seek) return;
          event.preventDefault();
          seek.cancel();
        }}
      >
        {seek ? 'Cancel' : earlier ? 'Find another game' : 'Quick play'}
      </button>
    </PostForm>
  );
}

export function Looking({ terms: { clock, rated } }: { terms: Terms }): JSX.Element {
  return (
    <span class="quick-play-looking">
      Looking for an opponent: {clock ? clockText(clock) : 'no clock'}
      {rated && ', rated'}
    </span>
  );
}
