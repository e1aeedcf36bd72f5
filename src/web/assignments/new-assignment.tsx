import type { JSX } from 'preact';
import { levels } from '../../engine/computer.ts';
import { malformed } from '../../protocol/problem.ts';
import { ErrorNote } from '../error-note.tsx';
import { idsOf } from '../fields/chosen-kind.ts';
import { ClockField, clockIn } from '../fields/clock.tsx';
import type { Fields } from '../fields/fields.ts';
import { KindOptionsField, optionLabels, optionsIn } from '../fields/kind-options.tsx';
import { KindField } from '../fields/select.tsx';
import { Island } from '../island.tsx';
import { findKind, hasOpponents, type KindInfo } from '../kind-info.ts';
import { PostForm } from '../post-form.tsx';
import { inWords } from '../wording.ts';
import { DeadlineField, timeIn } from './deadline-field.tsx';
import { AttemptsField, changeIn, changeLabels, NameField } from './settings.tsx';
import { FORMULA } from './wording.ts';

const labels = { levels: 'Levels to face', gamesPerSeat: 'Games from each seat' };
const ALONE = 'Number of games';

const usual: Fields = {
  ...Object.fromEntries(levels.map((level) => [level, 'true'])),
  gamesPerSeat: '5',
  gamesAlone: '20',
  clock: '60+0',
  attempts: '3',
};

interface NewAssignmentProps {
  classId: string;
  kinds: KindInfo[];
  /** What the form held when the server refused it, and why it did. */
  values?: Fields;
  error?: string;
}

export function NewAssignmentForm(props: NewAssignmentProps): JSX.Element {
  const { classId, kinds, values = usual, error } = props;
  const chosen = findKind(kinds, values.kind);
  const alone = chosen && !facesComputer(chosen) && { gamesPerSeat: ALONE };
  const deadline = { initial: timeIn(values) };
  return (
    <PostForm class="card stack assignment-form" action={`/classes/${classId}/assignments`}>
      <ErrorNote
        error={error}
        labels={{ ...changeLabels, ...labels, ...alone, ...optionLabels(chosen) }}
      />
      <NameField value={values.name} />
      <KindField kinds={kinds} values={values} />
      <KindOptionsField kinds={kinds} values={values} />
      {/* Plain text fields, since a browser cannot report a bad number in one that is hidden. */}
      <div class="stack" data-kinds={idsOf(kinds.filter(facesComputer))}>
        <fieldset>
          <legend>{labels.levels}</legend>
          <div class="assignment-levels">
            {levels.map((level) => (
              <label class="choice">
                <input type="checkbox" name={level} value="true" checked={level in values} />
                {inWords(level)}
              </label>
            ))}
          </div>
        </fieldset>
        <label class="field">
          {labels.gamesPerSeat}
          <input name="gamesPerSeat" inputmode="numeric" defaultValue={values.gamesPerSeat} />
        </label>
        <p class="field-help">With two seats, 5 makes ten games against each level.</p>
      </div>
      <div class="stack" data-kinds={idsOf(kinds.filter((kind) => !facesComputer(kind)))}>
        <label class="field">
          {ALONE}
          <input name="gamesAlone" inputmode="numeric" defaultValue={values.gamesAlone} />
        </label>
        <p class="field-help">Each is a new cave or puzzle, and there are no hints.</p>
      </div>
      <ClockField values={values} required />
      <Island props={deadline}>
        <DeadlineField {...deadline} />
      </Island>
      <AttemptsField value={values.attempts} />
      <p class="field-help">
        {FORMULA} Only the name, the deadline and the attempts can be changed later.
      </p>
      <button class="primary">Set the assignment</button>
    </PostForm>
  );
}

/** Whether a program can be marked on it. */
export function isAssignable(kind: KindInfo): boolean {
  return facesComputer(kind) || kind.seats.min === 1;
}

/** The form as a body for the API, which has yet to be checked. */
export function newAssignmentIn(fields: Fields, kinds: KindInfo[]): object {
  const clock = clockIn(fields);
  if (!clock) throw malformed('An assignment needs a clock, so that every attempt ends');
  const kind = findKind(kinds, fields.kind);
  const games =
    kind && facesComputer(kind)
      ? {
          levels: levels.filter((level) => level in fields),
          gamesPerSeat: Number(fields.gamesPerSeat),
        }
      : { gamesPerSeat: Number(fields.gamesAlone) };
  const options = kind && optionsIn(fields, kind);
  return { ...changeIn(fields), kind: fields.kind, options, clock, ...games };
}

function facesComputer(kind: KindInfo): boolean {
  return hasOpponents(kind) && kind.computer !== null;
}
