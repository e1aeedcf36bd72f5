import { stripVTControlCharacters } from 'node:util';
import type { NewReport, Report } from '../protocol/report.ts';
import { MOST_MESSAGE_LENGTH, MOST_OUTPUT_LENGTH } from '../protocol/report-limits.ts';
import type { Database } from '../store/database.ts';
import { findReports, saveReport } from '../store/reports.ts';
import type { User } from '../store/users.ts';
import { seatOf } from './game.ts';
import type { Ledger } from './ledger.ts';

const MOST_REPORTS_KEPT = 500;

/** What players' programs say went wrong. A report changes nothing in its game. */
export class Reports {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly now: () => number,
  ) {}

  /** `secret` is the sender's token, which a teacher must not learn from a program that printed it. */
  async attach(gameId: string, user: User, report: NewReport, secret: string): Promise<void> {
    const clean = (text = ''): string => plainText(text).replaceAll(secret, '[token]');
    // The schema counts a letter with any number of accents as one.
    const texts = {
      message: clean(report.message).slice(0, MOST_MESSAGE_LENGTH),
      output: clean(report.output).slice(-MOST_OUTPUT_LENGTH),
    };
    const row = { game_id: gameId, user_id: user.id, reason: report.reason, at: this.now() };
    await this.ledger.updateRecord(gameId, async (record) => {
      seatOf(record, user);
      await this.database.write(({ sql }) =>
        saveReport(sql, { ...row, ...texts }, MOST_REPORTS_KEPT),
      );
    });
  }

  /** Those that the viewer may read, of a game that exists. */
  async of(gameId: string, viewer: User): Promise<Report[]> {
    await this.ledger.read(gameId);
    const rows = await findReports(this.database.sql, viewer.id, gameId);
    return rows.map((row) => ({ ...row, at: new Date(row.at).toISOString() }));
  }
}

/** Without colours, or the control characters that could work a reader's terminal. */
function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '');
}
