import type { JSX } from 'preact';
import { ClassHeading } from '../classes/heading.tsx';
import { ErrorNote } from '../error-note.tsx';
import { PostForm } from '../post-form.tsx';

const EXAMPLE = 'Name, Username\nAda Lovelace, ada\nAlan Turing, alan';

interface UploadProps {
  id: string;
  name: string;
  text: string;
  error: string | undefined;
}

export function ListUploadPage({ id, name, text, error }: UploadProps): JSX.Element {
  return (
    <div class="class-list stack">
      <ClassHeading of={{ id, name }} title="Add students" />
      <PostForm class="card stack" action={`/classes/${id}/list`} enctype="multipart/form-data">
        <ErrorNote error={error} labels={{ 'layout.headingRow': 'The row of headings' }} />
        <label class="field">
          <span>Class list</span>
          <input type="file" name="file" accept=".csv,.tsv,.txt,.xlsx,.xls" />
        </label>
        <p class="field-help">
          A CSV file or an Excel workbook, just as your school’s system exports it. Up to 2,000 rows
          and 2 MB.
        </p>
        <label class="field">
          <span>Or paste it from a spreadsheet</span>
          <textarea name="text" rows={5} placeholder={EXAMPLE} spellcheck={false} value={text} />
        </label>
        <div class="row">
          <button class="primary">Preview</button>
          <span class="muted">Nobody is added until you have checked it.</span>
        </div>
      </PostForm>
      <p class="muted">For a latecomer, send the whole list again. Only the latecomer is added.</p>
    </div>
  );
}
