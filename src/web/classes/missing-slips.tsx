import type { JSX } from 'preact';
import type { Class, Student } from '../../protocol/class.ts';
import { counted } from '../wording.ts';
import { IntentForm } from './intent-form.tsx';

interface MissingSlipsProps {
  of: Pick<Class, 'id' | 'archived'>;
  students: Student[];
}

/** For when the server stopped between making accounts and making their slips. */
export function MissingSlips({ of, students }: MissingSlipsProps): JSX.Element | null {
  const { length } = students.filter(({ needsSlip }) => needsSlip);
  if (length === 0 || of.archived) return null;
  return (
    <IntentForm intent="missing" action={`/classes/${of.id}/slips`} class="notice row">
      <span>{`${counted(length, 'student')} cannot log in without a slip.`}</span>
      <button class="primary">Make the missing slips</button>
    </IntentForm>
  );
}
