import type { TargetedSubmitEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Problem } from '../../protocol/problem.ts';
import { startTimer } from '../double-press.ts';
import { type Fields, fieldsOf } from '../fields/fields.ts';

interface Submission {
  error: string | undefined;
  onSubmit: (event: TargetedSubmitEvent<HTMLFormElement>) => void;
}

/** Resolves with `false` if it did nothing after all. */
type Work = (fields: Fields) => Promise<unknown>;

/** Does a form's work in place of a page load, and once for a double press of any kind. */
export function useSubmit(work: Work, refusal?: string): Submission {
  const [error, setError] = useState(refusal);
  const busy = useRef(false);
  const done = useRef<{ values: string; timer: Animation } | null>(null);
  return {
    error,
    onSubmit(event) {
      event.preventDefault();
      const fields = fieldsOf(event.currentTarget, event.submitter);
      const values = JSON.stringify([event.submitter?.textContent, fields]);
      const isRepeat =
        done.current?.values === values && done.current.timer.playState === 'running';
      if (busy.current || isRepeat) return;
      busy.current = true;
      setError(undefined);
      const timer = startTimer();
      work(fields)
        .then((result) => (done.current = result === false ? null : { values, timer }))
        .catch((failure: unknown) => setError(explain(failure)))
        .finally(() => (busy.current = false));
    },
  };
}

function explain(failure: unknown): string {
  return failure instanceof Problem ? failure.detail : 'The server cannot be reached. Try again.';
}
