import { isProblem } from '../protocol/problem.ts';

/** Whether a game was refused because its kind is not hosted, or its rules have a fault. */
function isUnplayable(error: unknown): boolean {
  return isProblem(error, 'kind-unavailable') || isProblem(error, 'rules-failed');
}

/** Does `otherwise`, which is given the refusal, if the work meets a game that cannot be played. */
export async function whenUnplayable<T>(
  work: Promise<T>,
  otherwise: (refusal: unknown) => T | Promise<T>,
): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (isUnplayable(error)) return otherwise(error);
    throw error;
  }
}

/** For what a list of games asks of each one's kind, since it must not fail for one of them. */
export function unlessFaulty<T>(ask: () => T, otherwise: T): T {
  try {
    return ask();
  } catch {
    return otherwise;
  }
}
