import { type JSX, useEffect, useState } from 'parlour/board';
import { type Room, rooms } from '../cave.ts';
import type { Play } from '../schemas.ts';
import type { View } from '../state.ts';
import { Drawing, tunnelsShown } from './drawing.tsx';
import { type Frame, frameAround, placeOf, ROOM_RADIUS } from './layout.ts';
import { Legend, Notes } from './notes.tsx';
import { surveyOf } from './survey.ts';
import { namePlay } from './words.ts';

interface MapProps {
  view: View;
  /** The news in short, for a screen too small to show the full report with the map. */
  caption?: string;
  /** Left out when the map is only to be looked at. */
  play?: (play: Play) => void;
}

export function CaveMap({ view, caption, play }: MapProps): JSX.Element | null {
  const { room: here, exits, trail, hint, cave } = view;
  // A choice lasts one turn, so that a click meant as a step does not loose a second arrow.
  const [choice, setChoice] = useState<{ step: number; type: Play['type'] }>();
  const type = choice?.step === trail.length ? choice.type : (hint?.action.type ?? 'move');
  const setType = (chosen: Play['type']): void => setChoice({ step: trail.length, type: chosen });
  // The buttons would do nothing without a script, so the server does not draw them.
  const [scripted, setScripted] = useState(false);
  useEffect(() => setScripted(true), []);

  if (here === null) return null;
  const scene = { ...surveyOf(trail), here, hint: cave ? null : hint, cave };
  const frame = frameAround(tunnelsShown(scene));
  const onExit = scripted ? play : undefined;
  return (
    <section class="cave" aria-label="Map of the cave">
      <div class="cave-bar">
        <p>{`${scene.visits.size} of ${rooms.length} rooms explored`}</p>
        {onExit && (
          <div class="cave-modes" role="group" aria-labelledby="cave-choose">
            <span id="cave-choose">Pick an exit to</span>
            {(['move', 'shoot'] as const).map((each) => (
              <button type="button" aria-pressed={each === type} onClick={() => setType(each)}>
                {each === 'move' ? 'Move' : 'Shoot'}
              </button>
            ))}
          </div>
        )}
      </div>
      {caption !== undefined && (
        <p class="cave-caption scripted" aria-hidden="true">
          {scripted && caption}
        </p>
      )}
      <div class="cave-stage">
        <Drawing scene={scene} frame={frame} />
        {onExit &&
          exits.map((room) => <Exit action={{ type, room }} frame={frame} play={onExit} />)}
      </div>
      <Legend {...scene} />
      <Notes scene={scene} />
    </section>
  );
}

interface ExitProps {
  action: Play;
  frame: Frame;
  play: (play: Play) => void;
}

/** A real button over a room. The three have no keys, so the focus stays in one after a move. */
function Exit({ action, frame, play }: ExitProps): JSX.Element {
  return (
    <button
      type="button"
      class={`cave-exit cave-${action.type}`}
      style={boxOver(action.room, frame)}
      aria-label={namePlay(action)}
      title={namePlay(action)}
      // Neither a double click nor a key held down takes a second turn.
      data-press-once
      onClick={() => play(action)}
      onKeyDown={(event) => {
        if (event.repeat && event.key === 'Enter') event.preventDefault();
      }}
    />
  );
}

function boxOver(room: Room, frame: Frame): Record<string, string> {
  const { x, y } = placeOf(room);
  const share = (length: number): string => `${(100 * length) / frame.size}%`;
  const width = share(2.7 * ROOM_RADIUS);
  return { left: share(x - frame.x), top: share(y - frame.y), width, height: width };
}
