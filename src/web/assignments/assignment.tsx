import type { JSX } from 'preact';
import type { Marks } from '../../protocol/assignment.ts';
import type { Class } from '../../protocol/class.ts';
import type { StartersProps } from '../account/starters.tsx';
import { ClassHeading } from '../classes/heading.tsx';
import { ErrorNote } from '../error-note.tsx';
import type { Fields } from '../fields/fields.ts';
import { findKind, type KindInfo } from '../kind-info.ts';
import { usePolled } from '../live/use-polled.ts';
import { counted } from '../wording.ts';
import { LocalTime } from './local-time.tsx';
import { MarkSheet } from './mark-sheet.tsx';
import { OwnMarks } from './own-marks.tsx';
import { changeLabels, Settings } from './settings.tsx';
import { Submit } from './submit.tsx';
import { termsText } from './wording.ts';

export interface AssignmentProps extends StartersProps {
  of: Pick<Class, 'id' | 'name' | 'archived' | 'standing'>;
  marks: Marks;
  kinds: KindInfo[];
  /** Why the server refused a form, and what the settings held if it was they. */
  error?: string;
  typed?: Fields;
}

export function AssignmentView(props: AssignmentProps): JSX.Element {
  const { of, kinds, typed, starters, origin } = props;
  const [marks, trouble] = usePolled(['assignments', props.marks.assignment.id], props.marks);
  const { assignment, overdue, students } = marks;
  const kind = findKind(kinds, assignment.kind);
  const own = of.standing === 'student' && students[0];
  // A refused Submit is no longer news once the program has come.
  const hasCome = own && own.connected && !props.marks.students[0]?.connected;
  const error = trouble ?? (hasCome ? undefined : props.error);
  return (
    <div class="stack class-page">
      <ClassHeading of={of} title={assignment.name} />
      <p class="muted">
        {`${termsText(assignment, kinds)} · ${counted(assignment.attempts, 'attempt')}`}
        <br />
        {overdue ? 'Closed ' : 'Due '}
        <LocalTime at={assignment.deadline} />
      </p>
      <ErrorNote error={error} labels={changeLabels} />
      {!kind && (
        <p class="notice">
          This server no longer hosts this game. Marks are kept, and attempts wait for it to return.
        </p>
      )}
      {own && (
        <div class="columns assignment-columns">
          {kind && !of.archived && <Submit {...{ marks, own, starters, origin }} />}
          <OwnMarks assignment={assignment} own={own} />
        </div>
      )}
      {of.standing === 'teacher' && <MarkSheet marks={marks} mayGrant={!of.archived} />}
      {of.standing === 'teacher' && !of.archived && (
        <Settings assignment={props.marks.assignment} typed={typed} />
      )}
    </div>
  );
}
