import type { JSX } from 'preact';
import { CaveMap } from '../../kinds/treasure-hunt/board/map.tsx';
import { captionOf } from '../../kinds/treasure-hunt/board/narrate.ts';
import { Advice, HintButton, Report } from '../../kinds/treasure-hunt/board/report.tsx';
import { PostForm } from '../../web/post-form.tsx';
import { mistakeLines, type PlayProps } from './hunt.ts';
import { useInPlace } from './use-in-place.ts';

export function PlayPage(first: PlayProps): JSX.Element {
  const { page, map, play, askForHint } = useInPlace(first);
  const { view, turns, fair, query, mistakes } = page;
  const complaints = mistakes.map((mistake) => mistakeLines[mistake]);
  return (
    <div class="hunt">
      <div class="card stack">
        <div class="hunt-heading row">
          <h1>Treasure Hunt</h1> {fair && <span class="badge">Fair cave</span>}{' '}
          <span class="badge">{`Turn ${turns + 1}`}</span>
        </div>
        <div id="hunt-news" class="cave-report" aria-live="polite" aria-atomic="true">
          <Report view={view} />
          {complaints.map((line) => (
            <p class="error" role="alert">
              {line}
            </p>
          ))}
          {view.hint && <Advice hint={view.hint} />}
        </div>
        <EntryForm {...page} />
      </div>
      <div class="hunt-map" ref={map}>
        <CaveMap view={view} caption={complaints.join(' ') || captionOf(view)} play={play} />
      </div>
      <div class="card stack">
        <PostForm action={`/play_game/hint${query}`} onSubmit={askForHint}>
          <HintButton hinted={view.hinted} />
          <Moment {...page} />
        </PostForm>
        <p class="hunt-rules muted">
          Shoot the treasure's guard from a room next to it. Walking into the guard or a pit ends
          the hunt, bats carry you off, and a miss may make the guard move.
        </p>
      </div>
    </div>
  );
}

/** With no autocomplete, Back does not bring an old entry into a new room. */
function EntryForm(page: PlayProps): JSX.Element {
  const { query, mistakes } = page;
  return (
    <PostForm class="hunt-form" action={`/play_game${query}`} autocomplete="off">
      <label class="field">
        Action
        <input
          type="text"
          name="action"
          size={6}
          placeholder="m or s"
          autocapitalize="none"
          spellcheck={false}
          aria-invalid={mistakes.includes('action')}
          aria-describedby="hunt-news hunt-help"
          autofocus
        />
      </label>{' '}
      <label class="field">
        Destination
        <input
          type="text"
          name="destination"
          size={6}
          placeholder="room"
          inputmode="numeric"
          aria-invalid={mistakes.includes('destination')}
        />
      </label>{' '}
      <button type="submit" class="primary">
        Submit
      </button>
      <p id="hunt-help" class="muted">
        <b>m</b> moves, <b>s</b> shoots an arrow.
      </p>
      <Moment {...page} />
    </PostForm>
  );
}

/** Ties a form to the hunt and the turn that its page showed. */
function Moment({ id, turns }: PlayProps): JSX.Element {
  return (
    <>
      <input type="hidden" name="game" value={id} />
      <input type="hidden" name="turns" value={turns} />
    </>
  );
}
