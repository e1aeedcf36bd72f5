import type { JSX } from 'preact';
import { ErrorNote } from '../error-note.tsx';
import { KindOptionsField, optionLabels } from '../fields/kind-options.tsx';
import { hasOpponents, type KindInfo } from '../kind-info.ts';
import { PostForm } from '../post-form.tsx';
import type { Draft } from './requests.ts';

export function PlayAlone({ kind, draft }: { kind: KindInfo; draft?: Draft }): JSX.Element {
  const { values = {}, error } = draft ?? {};
  const isOnlyWay = !hasOpponents(kind);
  const options = <KindOptionsField kinds={[kind]} values={values} />;
  return (
    <PostForm class={isOnlyWay ? 'kind-card-foot' : 'play-alone'} action="/play_alone">
      <input type="hidden" name="kind" value={kind.id} />
      {isOnlyWay && options}
      <ErrorNote error={error} labels={optionLabels(kind)} />
      <button class={isOnlyWay ? 'primary' : undefined} autofocus={error !== undefined}>
        {isOnlyWay ? 'Play' : 'Play alone'}
      </button>
      {!isOnlyWay && kind.options.length > 0 && (
        <details open={error !== undefined}>
          <summary>Options for one</summary>
          {options}
        </details>
      )}
    </PostForm>
  );
}
