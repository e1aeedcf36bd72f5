import type { News } from '../protocol/live.ts';
import type { Transaction } from '../store/database.ts';
import type { GameRecord } from '../store/game-record.ts';
import type { CarriedChange, Notice } from '../store/notices.ts';

/** Wakes the game's followers, its players and whatever runs it, once the transaction is on disk. */
export function announce(transaction: Transaction, record: GameRecord, about: News['about']): void {
  for (const notice of noticesOf(record, about)) transaction.announce(notice);
}

/** The game's own notice comes first. `about` is `null` for a change that is no news to anyone. */
export function noticesOf(
  record: GameRecord,
  about: News['about'] | null,
  change?: CarriedChange,
): Notice[] {
  const revision = about === 'deleted' ? undefined : record.revision;
  const notices: Notice[] = [{ topic: 'game', key: record.id, revision, change }];
  if (about === null) return notices;
  record.seats.forEach((player, seat) => {
    const yourTurn = about !== 'deleted' && record.awaiting.includes(seat);
    const news = { gameId: record.id, about, yourTurn };
    if (player) notices.push({ topic: 'news', key: player.id, news, revision });
  });
  if (about !== 'ended') return notices;
  if (record.tournamentId) notices.push({ topic: 'tournament', key: record.tournamentId });
  if (record.attemptId) notices.push({ topic: 'attempt', key: record.attemptId });
  return notices;
}

export function whatChanged(before: GameRecord, after: GameRecord): News['about'] {
  if (before.result) return 'rematch';
  if (after.result) return 'ended';
  return before.seats === after.seats ? 'turn' : 'seated';
}
