import { itemAt } from '../../../engine/lists.ts';
import { ships } from '../../../kinds/battleship/fleet.ts';
import type { Shot } from '../../../kinds/battleship/schemas.ts';
import { BOARD_SIZE } from '../language/game-blocks.ts';
import { isOfKind } from '../runner/kind-of.ts';
import { hasBeaten, type Lesson } from './lesson.ts';
import {
  block,
  boolean,
  compare,
  get,
  random,
  repeatUntil,
  set,
  when,
  workspace,
} from './write.ts';

const FEWEST_SHOTS = 17;

const anywhere = random(1, get(BOARD_SIZE));

export const battleship: Lesson = {
  starter: workspace(
    when(
      'when_run',
      ...ships.map((ship, n) => block('battleship_place', ship, 2 * n + 1, n + 1, 'west')),
      block('battleship_start'),
    ),
    when(
      'when_your_turn',
      set('answer', boolean(false)),
      repeatUntil(
        compare(get('answer'), 'EQ', boolean(true)),
        set('answer', block('battleship_fire_answer', anywhere, anywhere)),
      ),
    ),
  ),
  challenges: [
    {
      title: 'Never fire twice at a cell',
      task: 'The starter guesses until a shot is allowed. Play a whole game in which "Already fired" never shows.',
      hint: 'Keep a list of the cells that you have tried, each a list of a row and a column. Pick again while the list contains your cell.',
      isMet: (game) =>
        isOfKind(game, 'battleship') &&
        game.result?.reason === 'play' &&
        itemAt(game.view.shots, game.seat ?? 0).length >= FEWEST_SHOTS &&
        !game.refusals.includes('already-fired'),
    },
    {
      title: 'Finish a ship once it is hit',
      task: 'While a ship is hit but not sunk, fire only beside your hits. Sink at least two ships that way.',
      hint: 'When you receive a hit at the cell that you just fired at, add its four neighbours to a list of targets. Fire at those first.',
      isMet: (game) =>
        isOfKind(game, 'battleship') && finishesShips(itemAt(game.view.shots, game.seat ?? 0)),
    },
    {
      title: 'Beat Medium',
      task: 'Win a game against the computer at Medium.',
      hint: 'Every ship covers two cells or more, so search only where row + column is even. Forget your targets once every ship that you hit has sunk.',
      isMet: (game) => hasBeaten(game, 'medium'),
    },
  ],
};

function finishesShips(shots: Shot[]): boolean {
  const hits: Shot[] = [];
  const wounded = new Set<string>();
  for (const shot of shots) {
    const isBeside = ({ row, column }: Shot): boolean =>
      Math.abs(row - shot.row) + Math.abs(column - shot.column) === 1;
    if (wounded.size > 0 && !hits.some(isBeside)) return false;
    if (!shot.ship) continue;
    hits.push(shot);
    if (shot.sunk) wounded.delete(shot.ship);
    else wounded.add(shot.ship);
  }
  return hits.filter(({ sunk }) => sunk).length >= 2;
}
