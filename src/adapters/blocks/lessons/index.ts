import { battleship } from './battleship.ts';
import { connectFour } from './connect-four.ts';
import type { Lesson } from './lesson.ts';
import { treasureHunt } from './treasure-hunt.ts';
import { block, get, randomItem, say, when, workspace } from './write.ts';

export type { Challenge, Lesson } from './lesson.ts';

const lessons = new Map([
  ['battleship', battleship],
  ['connect-four', connectFour],
  ['treasure-hunt', treasureHunt],
]);

const anyKind: Lesson = {
  starter: workspace(
    when('when_my_turn', block('game_play', randomItem(block('game_legal_actions')))),
    when('when_game_ends', say(get('result'))),
  ),
  challenges: [],
};

export function lessonFor(kind: string): Lesson {
  return lessons.get(kind) ?? anyKind;
}
