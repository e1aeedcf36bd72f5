import { type Command, InvalidArgumentError } from 'commander';

/** A shell turns an unset variable into `""`, which must not pass for a choice. */
export function notBlank(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('It cannot be blank.');
}

/** Commander would parse an empty variable as if it had been typed. */
export function unsetEmptyVariables({ commands }: Command): void {
  for (const { envVar } of commands.flatMap(({ options }) => options)) {
    if (envVar && process.env[envVar] === '') Reflect.deleteProperty(process.env, envVar);
  }
}
