import { hash, hashSync, verify } from '@node-rs/argon2';
import { malformed, Problem } from '../protocol/problem.ts';
import { FairQueue } from '../store/fair-queue.ts';

// One hash at a time, so that a flood of logins cannot take every core from the games.
const hashing = new FairQueue(1);

/** Argon2id, with the library's default of 19 MiB and two passes. Lines take turns. */
export function hashPassword(password: string, line: string, field = 'password'): Promise<string> {
  if (!/^.{8,256}$/su.test(password)) throw malformed(`${field} must be 8 to 256 characters`);
  return hashing.run(line, () => hash(typedAlike(password)));
}

/** Only for what `makePassword` gives, which is too random to guess however fast its hash. */
export function hashMadePassword(password: string): string {
  return hashSync(password, { memoryCost: 8, timeCost: 1 });
}

/** Whether `hashMadePassword` gave this hash. */
export function isMadePassword(passwordHash?: string | null): boolean {
  return passwordHash?.includes('$m=8,t=1,') ?? false;
}

/** Within a line, the lowest rank goes first. */
export function passwordMatches(
  passwordHash: string,
  password: string,
  line: string,
  rank: number,
): Promise<boolean> {
  return hashing.run(line, () => verify(passwordHash, typedAlike(password)), undefined, rank);
}

export function wrongCredentials(): Problem {
  return new Problem(401, 'wrong-credentials', 'Wrong username or password');
}

/** Keyboards differ in how they encode "é". */
function typedAlike(password: string): string {
  return password.normalize('NFC');
}
