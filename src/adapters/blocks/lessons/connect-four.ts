import type { Pov } from '../../../protocol/game.ts';
import { isOfKind } from '../runner/kind-of.ts';
import { type Decision, decisionsIn, winsFor } from '../runner/four-board.ts';
import { hasBeaten, type Lesson } from './lesson.ts';
import { block, get, randomItem, say, when, workspace } from './write.ts';

export const connectFour: Lesson = {
  starter: workspace(
    when('when_my_turn', block('four_drop', randomItem(block('four_free_columns')))),
    when('when_game_ends', say(get('result'))),
  ),
  challenges: [
    {
      title: 'Take the middle',
      task: 'More lines pass through the middle than anywhere else. Drop your first two discs there.',
      hint: 'On the usual board, the middle is column 4. Drop there if "free columns" contains it, and anywhere if not.',
      isMet(game) {
        const first = ownDecisions(game).slice(0, 2);
        const isMiddle = ({ view, column }: Decision): boolean =>
          Math.abs(2 * column - 1 - (view.board[0]?.length ?? 0)) <= 1;
        return first.length === 2 && first.every(isMiddle);
      },
    },
    {
      title: 'Win or block',
      task: 'Whenever a column wins for you, drop there. If none does but one wins for them, block it.',
      hint: 'Keep your choice in a variable. Go through the free columns twice, first for them and then for you, and drop at the end.',
      isMet(game) {
        const urgent = ownDecisions(game).flatMap(({ view, seat, column }) => {
          const columns = view.board[0]?.map((_, n) => n + 1) ?? [];
          const wins = columns.filter((each) => winsFor(view, each, seat));
          const blocks = columns.filter((each) => winsFor(view, each, 1 - seat));
          const wanted = wins.length > 0 ? wins : blocks;
          return wanted.length > 0 ? [wanted.includes(column)] : [];
        });
        return urgent.length > 0 && urgent.every(Boolean);
      },
    },
    {
      title: 'Beat Easy',
      task: 'Win a game against the computer at Easy.',
      hint: 'Put the two together: win if you can, block if you must, and otherwise stay near the middle.',
      isMet: (game) => hasBeaten(game, 'easy'),
    },
  ],
};

function ownDecisions(game: Pov): Decision[] {
  if (!isOfKind(game, 'connect-four')) return [];
  return decisionsIn(game.view).filter(({ seat }) => seat === game.seat);
}
