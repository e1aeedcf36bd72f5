import type { JSX } from 'preact';
import { malformed } from '../../protocol/problem.ts';
import { ErrorNote } from '../error-note.tsx';
import { ClockField, clockIn } from '../fields/clock.tsx';
import type { Fields } from '../fields/fields.ts';
import { KindOptionsField, optionLabels, optionsIn } from '../fields/kind-options.tsx';
import { KindField, SelectField } from '../fields/select.tsx';
import { findKind, type KindInfo } from '../kind-info.ts';
import { PostForm } from '../post-form.tsx';
import { formatNames } from './wording.ts';

const labels = { name: 'Name', gamesPerPair: 'Games for each pair', rounds: 'Rounds' };

interface NewTournamentFormProps {
  kinds: KindInfo[];
  /** What the form held when the server refused it, and why it did. */
  values?: Fields;
  error?: string;
}

export function NewTournamentForm(props: NewTournamentFormProps): JSX.Element {
  const { kinds, values = { clock: '180+2', gamesPerPair: '2' }, error } = props;
  return (
    <PostForm class="card stack tournament-form" id="new" action="/tournaments#new">
      <h2>New tournament</h2>
      <ErrorNote
        error={error}
        labels={{ ...labels, ...optionLabels(findKind(kinds, values.kind)) }}
      />
      <label class="field">
        {labels.name}
        <input name="name" defaultValue={values.name} maxLength={100} required />
      </label>
      <KindField kinds={kinds} values={values} />
      <KindOptionsField kinds={kinds} values={values} />
      <ClockField values={values} required />
      <SelectField
        label="Format"
        name="format"
        choices={Object.entries(formatNames)}
        values={values}
      />
      {/* Plain text fields, since a browser cannot report a bad number in one that is hidden. */}
      <div class="stack" data-format="round-robin">
        <label class="field">
          {labels.gamesPerPair}
          <input name="gamesPerPair" inputmode="numeric" defaultValue={values.gamesPerPair} />
        </label>
        <p class="field-help">Everyone plays everyone, equally often from each seat.</p>
      </div>
      <div class="stack" data-format="swiss">
        <label class="field">
          {labels.rounds}
          <input
            name="rounds"
            inputmode="numeric"
            placeholder="Enough to find a winner"
            defaultValue={values.rounds}
          />
        </label>
        <p class="field-help">Each round pairs entrants who have about the same points.</p>
      </div>
      <button class="primary">Create tournament</button>
    </PostForm>
  );
}

/** The form as a body for the API, which has yet to be checked. */
export function newTournamentIn(fields: Fields, kinds: KindInfo[]): object {
  const { name, kind, format } = fields;
  const clock = clockIn(fields);
  if (!clock) throw malformed('A tournament needs a clock, so that nobody can hold it up');
  const info = findKind(kinds, kind);
  const lengthField = format === 'swiss' ? 'rounds' : 'gamesPerPair';
  const length = fields[lengthField]?.trim();
  const options = info && optionsIn(fields, info);
  return { name, kind, options, clock, format, ...(length && { [lengthField]: Number(length) }) };
}
