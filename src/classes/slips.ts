import { setImmediate } from 'node:timers/promises';
import { decrypt, encrypt } from '../accounts/encryption.ts';
import { issue, lockCredentials, type Login } from '../accounts/logins.ts';
import { makePassword, makePrintedToken } from '../accounts/new-password.ts';
import { hashMadePassword } from '../accounts/passwords.ts';
import type { Ledger } from '../play/ledger.ts';
import type { Referee } from '../play/referee.ts';
import { endSecretGames } from '../play/secret-games.ts';
import type { Slip, SlipOrder } from '../protocol/class.ts';
import { parseOwnJson } from '../protocol/json.ts';
import type { Database, Transaction } from '../store/database.ts';
import type { Sql } from '../store/driver.ts';
import { clearCredentials } from '../store/managed-accounts.ts';
import { deleteOldSlips, deleteSlips, findSlips, insertSlip } from '../store/slips.ts';
import { findStudents, listStudents, type StudentRow } from '../store/students.ts';
import { setPasswordHash, type User } from '../store/users.ts';
import {
  checkManaged,
  checkNotArchived,
  classTaughtBy,
  lockTaughtClass,
  studentNamed,
} from './access.ts';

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
    private readonly ledger: Ledger,
    private readonly referee: Referee,
    private readonly now: () => number,
  ) {}

  async issue(issuer: Issuer, id: string, { which }: SlipOrder): Promise<void> {
    const { sql } = this.database;
    checkNotArchived(await classTaughtBy(sql, issuer.user, id));
    const flag = which === 'all' ? 'managed' : 'needsSlip';
    const students = (await findStudents(sql, id)).filter((student) => student[flag]);
    for (let start = 0; start < students.length; start += SLIPS_AT_ONCE) {
      await this.replace(issuer, id, students.slice(start, start + SLIPS_AT_ONCE));
    }
  }

  async reissue(issuer: Issuer, id: string, username: string): Promise<void> {
    const { sql } = this.database;
    await classTaughtBy(sql, issuer.user, id);
    const student = await studentNamed(sql, id, username);
    checkManaged(student);
    await this.replace(issuer, id, [student]);
  }

  /** The slips that this issuer has made and that still work, in the order of the class. */
  async list({ user, credentialId, secret }: Issuer, id: string, only?: string): Promise<Slip[]> {
    const { sql } = this.database;
    await classTaughtBy(sql, user, id);
    const stored = new Map(
      (await findSlips(sql, id, credentialId)).map((row) => [row.userId, row]),
    );
    const students = only ? [await studentNamed(sql, id, only)] : await listStudents(sql, id);
    const slips: Slip[] = [];
    for (const { id: userId, username, realName, managed } of students) {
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

  /**
   * A slip would show the teacher what the student sees, so games with secrets end before there is
   * one. If the server stops half way, the class page says that these students need slips.
   */
  private async replace(issuer: Issuer, id: string, students: StudentRow[]): Promise<void> {
    const forEach = (
      chosen: StudentRow[],
      flag: 'managed' | 'needsSlip',
      change: (transaction: Transaction, student: User) => Promise<void>,
    ): Promise<void> =>
      this.database.write(async (transaction) => {
        await lockTaughtClass(transaction, issuer.user, id);
        const ids = chosen.map((student) => student.id);
        // Read again, so that two requests at once make one slip.
        for (const student of await findStudents(transaction.sql, id, ids)) {
          if (student[flag]) await change(transaction, student);
        }
      });

    const holders = students.filter(({ needsSlip }) => !needsSlip);
    if (holders.length > 0) await forEach(holders, 'managed', lockOut);
    const { database, ledger, referee } = this;
    for (const student of students) await endSecretGames({ database, ledger, referee }, student);
    await forEach(students, 'needsSlip', ({ sql }, student) => this.make(sql, issuer, id, student));
  }

  private async make(sql: Sql, issuer: Issuer, id: string, student: User): Promise<void> {
    const password = makePassword();
    const passwordHash = hashMadePassword(password);
    await setPasswordHash(sql, student.id, passwordHash);
    const token = makePrintedToken();
    const { id: tokenId } = await issue(sql, student, TOKEN_NAME, this.now(), token);
    const secrets: Secrets = { password, passwordHash, token };
    await insertSlip(sql, {
      token_id: tokenId,
      class_id: id,
      issuer_id: issuer.credentialId,
      encrypted: encrypt(JSON.stringify(secrets), issuer.secret),
      created_at: this.now(),
    });
  }
}

/** Ends every session and token, since whoever found the old slip may have made more. */
async function lockOut(transaction: Transaction, student: User): Promise<void> {
  await lockCredentials(transaction, student);
  await clearCredentials(transaction.sql, [student.id]);
  transaction.announce({ topic: 'credentials', key: student.id });
}
