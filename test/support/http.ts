import { Problem } from '../../src/protocol/problem.ts';

/** The problem that a call is refused with. */
export async function refusalOf(call: Promise<unknown>) {
  const outcome = await call.catch((error) => error);
  if (!(outcome instanceof Problem)) throw new Error(`Not refused: ${JSON.stringify(outcome)}`);
  const { status, code, detail, retryAfter } = outcome;
  return { status, code, detail, retryAfter };
}

/** "409 seat-taken", or "ok". */
export function outcomeOf(call: Promise<unknown>) {
  return call.then(
    () => 'ok',
    (error) => (error instanceof Problem ? `${error.status} ${error.code}` : Promise.reject(error)),
  );
}

/** How often each outcome came up. */
export async function tally(calls: Promise<unknown>[]) {
  const counts: Record<string, number> = {};
  for (const outcome of await Promise.all(calls.map(outcomeOf))) {
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}
