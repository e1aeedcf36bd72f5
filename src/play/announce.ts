import type { News } from '../protocol/live.ts';
import type { Transaction } from '../store/database.ts';
import type { GameRecord } from '../store/game-record.ts';

/** Wakes the game's followers, its players and whatever runs it, once the transaction is on disk. */
export function announce(transaction: Transaction, record: GameRecord, about: News['about']): void {
  const revision = about === 'deleted' ? undefined : record.revision;
  transaction.announce({ topic: 'game', key: record.id, revision });
  record.seats.forEach((player, seat) => {
    const yourTurn = about !== 'deleted' && record.awaiting.includes(seat);
    const news = { gameId: record.id, about, yourTurn };
    if (player) transaction.announce({ topic: 'news', key: player.id, news });
  });
  if (about !== 'ended') return;
  if (record.tournamentId) transaction.announce({ topic: 'tournament', key: record.tournamentId });
  if (record.attemptId) transaction.announce({ topic: 'attempt', key: record.attemptId });
}

export function whatChanged(before: GameRecord, after: GameRecord): News['about'] {
  if (before.result) return 'rematch';
  if (after.result) return 'ended';
  return before.seats === after.seats ? 'turn' : 'seated';
}
