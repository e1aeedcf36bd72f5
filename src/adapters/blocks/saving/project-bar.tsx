import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MOST_NAME_LENGTH } from '../../../protocol/project-limits.ts';
import type { ProjectContent } from '../../../protocol/project.ts';
import { PROJECTS_PATH } from '../projects/paths.ts';
import { fileNameOf, fileTextOf } from '../projects/write-file.ts';
import type { ProjectSaver } from './saver.ts';

/** The project's name, whether it is saved, and what can be done with it. */
export function ProjectBar({ saver }: { saver: ProjectSaver | null }): JSX.Element {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (saver) saver.onChange = () => redraw({});
  }, [saver]);
  const warning = saver && warningOf(saver);
  return (
    <div class="project-bar row">
      <NameField saver={saver} />
      <span class="field-help project-status" role="status">
        {saver ? statusOf(saver) : 'Opening…'}
      </span>
      <button class="quiet" data-press-once disabled={!saver} onClick={() => saver?.copy()}>
        Make a copy
      </button>
      <button class="quiet" disabled={!saver} onClick={() => saver && download(saver.draft)}>
        Download
      </button>
      <a class="button quiet" href={PROJECTS_PATH}>
        My projects
      </a>
      {warning && (
        <p class="notice" role="alert">
          {warning}
        </p>
      )}
      {saver?.notice && (
        <p class="notice" role="alert">
          {saver.notice} <button onClick={() => saver.tell(null)}>OK</button>
        </p>
      )}
    </div>
  );
}

/** Every key is saved, but a name that is rubbed out stays until there is a new one. */
function NameField({ saver }: { saver: ProjectSaver | null }): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      aria-label="Project name"
      value={typed ?? saver?.draft.name ?? ''}
      maxLength={MOST_NAME_LENGTH}
      readOnly={saver?.readOnly ?? true}
      autocomplete="off"
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        const name = value.replace(/[\s\p{Cc}]+/gu, ' ').trim();
        if (name) saver?.rename(name);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}

function statusOf({ student, draft, isUnsaved, trouble }: ProjectSaver): string {
  if (student) return `${student}’s project: read only`;
  if (isUnsaved) return trouble ? 'Not saved yet' : 'Saving…';
  if (trouble) return 'Not saving';
  return draft.revision > 0 ? '✓ Saved' : 'Saves as you build';
}

function warningOf({ trouble, isUnsaved, isKept, readOnly }: ProjectSaver): string | null {
  if (!trouble) return null;
  const kept = isKept
    ? 'Until then, your work is kept on this computer.'
    : 'Until then, keep this tab open or press Download.';
  const safety = isUnsaved ? ` ${kept}` : '';
  if (trouble === 'offline')
    return `Parlour cannot be reached. This saves when it is back.${safety}`;
  if (trouble.status === 401 || trouble.code === 'other-account' || trouble.code === 'guest') {
    return `You have been logged out. Log in as yourself in another tab to go on saving.${safety}`;
  }
  if (trouble.code === 'unknown-project' && !readOnly) {
    return 'This project has been deleted. Change a block to keep it as a new one.';
  }
  return trouble.detail + safety;
}

/** From the tab itself, so that it works offline and for a project that is too big to save. */
function download(content: ProjectContent): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([fileTextOf(content)], { type: 'application/json' }));
  link.download = fileNameOf(content);
  link.click();
  URL.revokeObjectURL(link.href);
}
