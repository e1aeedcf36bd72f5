import type { View } from '../../kinds/treasure-hunt/state.ts';
import type { Pov } from '../../protocol/game.ts';

export type HuntPov = Pov & { view: View };

/** Why an entry led to no new turn. */
export type Mistake = 'action' | 'destination' | 'stale' | 'unanswered';

export const mistakeLines: Record<Mistake, string> = {
  action: 'Invalid action! Try Again.',
  destination: 'Invalid destination! Try Again.',
  stale: 'That page was out of date, so nothing was done. This is where you are now.',
  unanswered: 'The server did not answer. Try again: nothing is done twice.',
};

/** All that the page of a running hunt shows. */
export interface PlayProps extends Pick<HuntPov, 'id' | 'turns'> {
  view: View;
  fair: boolean;
  /** What follows each address: nothing for the browser's latest hunt, or else the hunt's name. */
  query: string;
  mistakes: readonly Mistake[];
}

export function isFair({ options }: HuntPov): boolean {
  return 'fair' in options && options.fair === true;
}
