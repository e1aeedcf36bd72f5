import type { Company } from 'parlour/board';
import { itemAt, type Seat } from 'parlour/kind';
import type { Bid, Challenge } from './schemas.ts';

const one = ['one', 'two', 'three', 'four', 'five', 'six'];
export const faceNames = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];

/** Such as "3 fours". */
export function bidInWords({ count, face }: Bid): string {
  return `${count} ${itemAt(count === 1 ? one : faceNames, face - 1)}`;
}

export function nameOf(seat: Seat, { viewer, names }: Company): string {
  return seat === viewer ? 'You' : itemAt(names, seat);
}

export function challengeInWords({ seat, bid, found, loser }: Challenge, company: Company): string {
  const whose = bid.seat === company.viewer ? 'your' : `${nameOf(bid.seat, company)}'s`;
  return [
    `${nameOf(seat, company)} challenged ${whose} ${bidInWords(bid)}.`,
    `There ${found === 1 ? 'was' : 'were'} ${found || 'none'}.`,
    `${nameOf(loser, company)} lost a die.`,
  ].join(' ');
}
