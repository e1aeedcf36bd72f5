import type { FailureReason } from '../../protocol/report.ts';

export interface ReportTables {
  /** For each game, player and reason, the latest. */
  failure_reports: {
    game_id: string;
    user_id: string;
    reason: FailureReason;
    message: string;
    output: string;
    at: number;
  };
}
