import type { TargetedSubmitEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Problem } from '../../shapes/problem.ts';
import { type Fields, fieldsOf } from '../fields/fields.ts';

interface Submission {
  error: string | undefined;
  onSubmit: (event: TargetedSubmitEvent<HTMLFormElement>) => void;
}

/** Does a form's work in place of a page load, once however often it is clicked meanwhile. */
export function useSubmit(work: (fields: Fields) => Promise<void>, refusal?: string): Submission {
  const [error, setError] = useState(refusal);
  const busy = useRef(false);
  return {
    error,
    onSubmit(event) {
      event.preventDefault();
      if (busy.current) return;
      busy.current = true;
      setError(undefined);
      work(fieldsOf(event.currentTarget, event.submitter))
        .catch((failure: unknown) => setError(explain(failure)))
        .finally(() => (busy.current = false));
    },
  };
}

function explain(failure: unknown): string {
  return failure instanceof Problem ? failure.detail : 'The server cannot be reached. Try again.';
}
