import type { JSX } from 'preact';
import type { ListUpload, ListRow } from '../../protocol/class-list.ts';

export const STATUS_LABELS: Record<ListRow['status'], string> = {
  new: 'New',
  existing: 'With an account',
  known: 'In the class',
  skipped: 'Skipped',
  unclear: 'Unclear',
};

interface RowsProps {
  rows: ListRow[];
  list: ListUpload;
  /** Whether the rows can be given other usernames. */
  editable?: boolean;
}

export function Rows({ rows, list, editable = false }: RowsProps): JSX.Element {
  const leftOut = new Set(list.skip);
  return (
    <ul class="class-list-rows">
      {rows.map(({ row, status, username, realName, schoolId, reason }) => (
        <li data-status={status}>
          <span class="muted">Row {row}</span>
          <span class="class-list-who">
            <bdi>{realName}</bdi> <code>{username}</code> <bdi class="muted">{schoolId}</bdi>
          </span>
          <span class="badge">{STATUS_LABELS[status]}</span>
          {(leftOut.has(row) || editable || status === 'new' || status === 'existing') && (
            <label class="choice">
              <input type="checkbox" name={`skip-${row}`} checked={leftOut.has(row)} />
              Leave out<span class="visually-hidden"> row {row}</span>
            </label>
          )}
          {reason && <p class="muted">{reason}.</p>}
          {editable && (
            <label class="field">
              <span>Username for row {row}</span>
              <input
                name={`username-${row}`}
                value={list.usernames?.[row]}
                autocomplete="off"
                autocapitalize="none"
                spellcheck={false}
              />
            </label>
          )}
        </li>
      ))}
    </ul>
  );
}
