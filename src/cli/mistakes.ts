/** By the system call and its error's code. */
const plainWords: Record<string, string> = {
  'open ENOENT': 'there is no such file',
  'open EACCES': 'permission is denied',
  'write ENOSPC': 'the disk is full',
  'write EPIPE': 'nothing is reading it',
  'read EISDIR': 'it is a folder',
};

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** Puts what was being done in front of why it failed. */
export async function attempt<T>(doing: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { syscall = '', code = '' }: Partial<NodeJS.ErrnoException> =
      error instanceof Error ? error : {};
    const reason = plainWords[`${syscall} ${code}`] ?? messageOf(error);
    throw new Error(`Cannot ${doing}: ${reason}`, { cause: error });
  }
}
