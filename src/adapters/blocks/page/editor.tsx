import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { guardBoard } from '../../../web/game/guard-board.tsx';
import { loadBoard } from '../../../web/game/load-board.ts';
import { sourceOf } from '../language/source.ts';
import { lessonFor } from '../lessons/index.ts';
import { openProject } from '../saving/open-project.ts';
import { ProjectBar } from '../saving/project-bar.tsx';
import { Canvas } from './canvas.ts';
import { useChanges } from '../../../web/changing.ts';
import { RunBar } from './run-bar.tsx';
import { Duty } from './duty.tsx';
import { Notebook } from './notebook.tsx';
import { Opponent } from './opponent.tsx';
import { Playback } from './playback.ts';
import { editorPath, type EditorProps } from './props.ts';
import type { Remarks } from './remarks.ts';
import { Stage } from './stage.tsx';
import { Matchup } from './matchup.ts';
import { Tabs } from './tabs.tsx';

const languages = { Python: 'python', JavaScript: 'javascript' } as const;
const READINGS = ['Blocks', 'Python', 'JavaScript'] as const;

interface Parts {
  canvas: Canvas;
  matchup: Matchup;
  playback: Playback;
  saver: Awaited<ReturnType<typeof openProject>>;
}

/** Draws the frame, puts Blockly and the project in it, and then draws the rest. */
export async function openEditor(island: HTMLElement, props: EditorProps): Promise<void> {
  const { account, kind } = props;
  island.replaceChildren();
  render(<Editor {...props} />, island);
  const place = document.getElementById('canvas');
  if (!place) throw new Error('The editor has no place for Blockly');

  const loading = loadBoard(props.boardPath);
  const canvas = new Canvas(place, kind.id);
  const starter = {
    name: `My ${kind.title}`,
    kind: kind.id,
    workspace: lessonFor(kind.id).starter,
  };
  const saver = await openProject({ account, starter, editor: canvas });
  if (saver.readOnly) canvas.lock();
  canvas.onChange(() => saver.edited());

  const matchup = new Matchup(props, guardBoard(await loading, console.error));
  const playback = new Playback(props, canvas, matchup);
  render(<Editor {...props} parts={{ canvas, matchup, playback, saver }} />, island);
}

function Editor({ parts, ...props }: EditorProps & { parts?: Parts }): JSX.Element {
  const [reading, setReading] = useState<(typeof READINGS)[number]>('Blocks');
  return (
    <div class="blocks" aria-busy={!parts}>
      <div class="blocks-project">
        <KindMenu {...props} />
        <ProjectBar saver={parts?.saver ?? null} />
      </div>
      {parts && <Side {...props} {...parts} />}
      <section class="blocks-work" aria-label="Your program">
        <header>
          <Tabs label="Read as" names={READINGS} chosen={reading} choose={setReading} />
          <button onClick={() => parts?.canvas.listKeys()}>Keys</button>
        </header>
        <div id="canvas" inert={!parts || reading !== 'Blocks'} />
        {parts && reading !== 'Blocks' && <Source canvas={parts.canvas} name={reading} />}
      </section>
      {/* The keyboard plugin puts its list of keys here. */}
      <div id="shortcuts" />
    </div>
  );
}

function Side({ canvas, matchup, playback, saver, ...props }: EditorProps & Parts): JSX.Element {
  useChanges(matchup);
  useChanges(playback);
  return (
    <>
      <RunBar playback={playback} />
      <div class="blocks-side">
        <div class="blocks-setup">
          <Opponent {...props} matchup={matchup} playback={playback} />
          {!saver.readOnly && <Duty playback={playback} game={matchup.game} />}
        </div>
        <Stage kind={props.kind.id} matchup={matchup} playback={playback} />
        <Notebook {...props} playback={playback} />
      </div>
      <Banner canvas={canvas} remarks={playback.remarks} />
    </>
  );
}

function Banner({ canvas, remarks }: { canvas: Canvas; remarks: Remarks }): JSX.Element {
  useChanges(remarks);
  const { latest, needsBanner } = remarks;
  return (
    <div class={needsBanner ? 'blocks-remark' : 'visually-hidden'} role="alert">
      {latest && (
        <p class="error">
          {latest.message}
          {needsBanner && latest.blockId && (
            <button onClick={() => canvas.reveal(latest.blockId)}>Show me</button>
          )}
        </p>
      )}
    </div>
  );
}

function KindMenu({ kind, kinds }: EditorProps): JSX.Element {
  return (
    <details class="blocks-kinds">
      <summary>
        <h1>{kind.title}</h1>
      </summary>
      <nav class="card" aria-label="Games">
        {kinds.map(({ id, title }) => (
          <a href={editorPath(id)}>{`New ${title} project`}</a>
        ))}
        <a href="/blocks/snap.xml" download>
          Library for Snap!
        </a>
      </nav>
    </details>
  );
}

function Source({ canvas, name }: { canvas: Canvas; name: keyof typeof languages }): JSX.Element {
  useChanges(canvas);
  return (
    <pre class="blocks-source" role="group" aria-label={`Your program in ${name}`} tabIndex={0}>
      {sourceOf(canvas.save(), languages[name])}
    </pre>
  );
}
