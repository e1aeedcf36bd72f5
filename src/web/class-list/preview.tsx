import type { JSX } from 'preact';
import type { ListUpload, ListPreview, ListRow } from '../../protocol/class-list.ts';
import { ClassHeading } from '../classes/heading.tsx';
import { ErrorNote } from '../error-note.tsx';
import { PostForm } from '../post-form.tsx';
import { counted, listed } from '../wording.ts';
import { LayoutFields } from './layout-fields.tsx';
import { Rows, STATUS_LABELS } from './rows.tsx';

interface PreviewProps {
  id: string;
  name: string;
  list: ListUpload;
  preview: ListPreview;
  error: string | undefined;
}

export function ListPreviewPage({ id, name, list, preview, error }: PreviewProps): JSX.Element {
  const { rows, layout, fingerprint } = preview;
  const count = (status: ListRow['status']): number =>
    rows.filter((row) => row.status === status).length;
  const tally = Object.entries(STATUS_LABELS).flatMap(([status, label]) => {
    const { length } = rows.filter((row) => row.status === status);
    return length > 0 ? [`${length} ${label.toLowerCase()}`] : [];
  });
  const isReady = layout.login > 0 && count('unclear') === 0;
  const added = count('new') + count('existing');
  const needsLook = ({ row, check }: ListRow): boolean => check || Boolean(list.usernames?.[row]);
  const [doubtful, plain] = [rows.filter(needsLook), rows.filter((row) => !needsLook(row))];
  const update = <button class={isReady ? undefined : 'primary'}>Update preview</button>;

  return (
    <PostForm class="class-list stack" action={`/classes/${id}/list`}>
      <ClassHeading of={{ id, name }} title="Check the list" />
      <ErrorNote error={error} />
      <section class="card stack" aria-label="Summary">
        <p class="class-list-tally">
          {layout.login
            ? `${counted(rows.length, 'row')}: ${listed(tally)}`
            : 'Which column holds the logins?'}
        </p>
        {count('unclear') > 0 && (
          <p class="notice">
            Nobody can be added while a row is unclear. Give it a username, or leave it out.
          </p>
        )}
        {isReady && doubtful.length > 0 && (
          <p class="notice">First make sure of the {counted(doubtful.length, 'row')} below.</p>
        )}
        <LayoutFields preview={preview} />
        {/* Enter presses a form's first button, which must not be the one that adds. */}
        <div class="row">
          {update}
          {isReady && (
            <button class="primary" formaction={`/classes/${id}/list/add`}>
              {added > 0 ? `Add ${counted(added, 'student')}` : 'Save names and ids'}
            </button>
          )}
          <a href={`/classes/${id}/list`}>Use another list</a>
        </div>
      </section>
      {doubtful.length > 0 && (
        <section class="card stack" aria-labelledby="doubtful">
          <h2 id="doubtful">Make sure of these</h2>
          <Rows rows={doubtful} list={list} editable />
          <div class="row">{update}</div>
        </section>
      )}
      {plain.length > 0 && (
        <section class="card stack" aria-labelledby="plain">
          <h2 id="plain">{doubtful.length > 0 ? 'The other rows' : 'The rows'}</h2>
          <p class="muted">
            Everyone sees usernames. Only this class’s teachers see names and ids.
          </p>
          <Rows rows={plain} list={list} />
        </section>
      )}
      <input type="hidden" name="file" value={list.file} />
      <input type="hidden" name="fingerprint" value={fingerprint} />
    </PostForm>
  );
}
