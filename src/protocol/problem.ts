/** Why a request was refused. The server sends it as a problem document; the client throws it. */
export class Problem extends Error {
  override readonly name = 'Problem';

  constructor(
    readonly status: number,
    readonly code: string,
    readonly detail: string,
    /** The seconds to wait before trying again. */
    readonly retryAfter?: number,
  ) {
    super(detail);
  }
}

export function malformed(detail: string): Problem {
  return new Problem(400, 'malformed', detail);
}

/** Refused by the rules, or by the state of things. */
export function refused(code: string, detail: string): Problem {
  return new Problem(409, code, detail);
}

export function unknownGame(): Problem {
  return new Problem(404, 'unknown-game', 'There is no such game. It may have been deleted.');
}

export function isProblem(error: unknown, code: string): error is Problem {
  return error instanceof Problem && error.code === code;
}
