import { setImmediate } from 'node:timers/promises';
import { decrypt, encrypt } from '../accounts/encryption.ts';
import { issue, lockCredentials, type Login } from '../accounts/logins.ts';
import { makePassword } from '../accounts/new-password.ts';
import { hashMadePassword } from '../accounts/passwords.ts';
import type { Slip, SlipOrder } from '../protocol/class.ts';
import { parseOwnJson } from '../protocol/json.ts';
import { deleteCredentials } from '../store/credentials.ts';
import type { Database, Transaction } from '../store/database.ts';
import { deleteOldSlips, deleteSlips, findSlips, insertSlip } from '../store/slips.ts';
import { findStudents, listStudents } from '../store/students.ts';
import { setPasswordHash, type User } from '../store/users.ts';
import { checkManaged, classTaughtBy, lockTaughtClass, studentNamed } from './access.ts';

const TOKEN_NAME = 'Login slip';
const KEPT_MS = 7 * 86_400_000;
/** A long class lets other writes in after this many. */
const SLIPS_AT_ONCE = 20;

/** A teacher's session or token, with its secret. Only that secret opens the slips that it made. */
export interface Issuer extends Login {
  secret: string;
}

interface Secrets {
  password: string;
  passwordHash: string;
  token: string;
}

/** The passwords and tokens of the accounts that a class's list created. */
export class Slips {
  constructor(
    private readonly database: Database,
    private readonly now: () => number,
  ) {}

  async issue(issuer: Issuer, id: string, { which }: SlipOrder): Promise<void> {
    await this.database.write((transaction) => lockTaughtClass(transaction, issuer.user, id));
    const flag = which === 'all' ? 'managed' : 'needsSlip';
    const students = await findStudents(this.database.sql, id);
    const ids = students.filter((student) => student[flag]).map((student) => student.id);
    for (let start = 0; start < ids.length; start += SLIPS_AT_ONCE) {
      await this.database.write(async (transaction) => {
        await lockTaughtClass(transaction, issuer.user, id);
        const batch = ids.slice(start, start + SLIPS_AT_ONCE);
        // Read again, or two requests at once would each replace the other's slips.
        for (const student of await findStudents(transaction.sql, id, batch)) {
          if (student[flag]) await this.replace(transaction, issuer, id, student);
        }
      });
    }
  }

  reissue(issuer: Issuer, id: string, username: string): Promise<Slip> {
    return this.database.write(async (transaction) => {
      await lockTaughtClass(transaction, issuer.user, id);
      const student = await studentNamed(transaction.sql, id, username);
      checkManaged(student);
      const { password, token } = await this.replace(transaction, issuer, id, student);
      return { username: student.username, realName: student.realName, password, token };
    });
  }

  /** The slips that this issuer has made and that still work, in the order of the class. */
  async list({ user, credentialId, secret }: Issuer, id: string): Promise<Slip[]> {
    const { sql } = this.database;
    await classTaughtBy(sql, user, id);
    const stored = new Map(
      (await findSlips(sql, id, credentialId)).map((row) => [row.userId, row]),
    );
    const slips: Slip[] = [];
    for (const { id: userId, username, realName, managed } of await listStudents(sql, id)) {
      const row = stored.get(userId);
      const text = row && managed && decrypt(row.encrypted, secret);
      if (!text) continue;
      const { password, passwordHash, token } = parseOwnJson<Secrets>(text);
      if (passwordHash !== row.passwordHash) continue;
      if (slips.push({ username, realName, password, token }) % 200 === 0) await setImmediate();
    }
    return slips;
  }

  /** Once they are printed. They go on working. */
  forget({ user, credentialId }: Login, id: string): Promise<void> {
    return this.database.write(async ({ sql }) => {
      await classTaughtBy(sql, user, id);
      await deleteSlips(sql, id, credentialId);
    });
  }

  forgetOld(): Promise<void> {
    return this.database.write(({ sql }) => deleteOldSlips(sql, this.now() - KEPT_MS));
  }

  /** Ends every session and token, since whoever found the old slip may have made more. */
  private async replace(
    transaction: Transaction,
    issuer: Issuer,
    id: string,
    student: User,
  ): Promise<Secrets> {
    const { sql } = transaction;
    const password = makePassword();
    const passwordHash = hashMadePassword(password);
    await lockCredentials(transaction, student);
    await setPasswordHash(sql, student.id, passwordHash);
    await deleteCredentials(sql, student.id, 'sessions');
    await deleteCredentials(sql, student.id, 'tokens');
    transaction.announce({ topic: 'credentials', key: student.id });

    const { id: tokenId, token } = await issue(sql, student, TOKEN_NAME, this.now());
    const secrets = { password, passwordHash, token };
    await insertSlip(sql, {
      token_id: tokenId,
      class_id: id,
      issuer_id: issuer.credentialId,
      encrypted: encrypt(JSON.stringify(secrets), issuer.secret),
      created_at: this.now(),
    });
    return secrets;
  }
}
