import type { Hazard } from '../cave.ts';
import type { Play } from '../schemas.ts';
import type { Outcome, Step } from '../state.ts';

export const senseLines: Record<Hazard, string> = {
  bats: 'You hear a rustling sound nearby',
  guard: 'You smell something terrible nearby',
  pit: 'You feel a cold wind blowing from a nearby cavern.',
};

export const senseNames: Record<Hazard, string> = {
  bats: 'rustling',
  guard: 'a smell',
  pit: 'a wind',
};

export const hazardNames: Record<Hazard, string> = {
  bats: 'bats',
  guard: 'the guard',
  pit: 'a pit',
};

/** What came of a step, besides where it led. */
export function newsOf(step: Step): string[] {
  const news: string[] = [];
  if (step.type === 'moved' && step.carried) {
    news.push('Giant bats whisked you away to a new cavern');
  }
  if (step.type === 'shot' && step.outcome !== 'won') {
    news.push('Your arrow missed');
    if (step.rumbled) news.push('You heard a rumbling in a nearby cavern.');
  }
  return step.outcome ? [...news, causeOf(step, step.outcome)] : news;
}

function causeOf(step: Step, outcome: Outcome): string {
  if (outcome === 'pit') return `You fell into a pit in room ${step.room}.`;
  if (step.type !== 'shot') return `The guard was waiting for you in room ${step.room}.`;
  return outcome === 'won'
    ? `Your arrow struck the guard in room ${step.target}. The treasure is yours.`
    : `The guard came into room ${step.room} and caught you.`;
}

export function namePlay({ type, room }: Play): string {
  return type === 'move' ? `Move to room ${room}` : `Shoot into room ${room}`;
}

/** Only an impossibility is 0% and only a certainty is 100%. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return '<1%';
  return whole === 100 && chance < 1 ? '>99%' : `${whole}%`;
}

export function listed(items: readonly (string | number)[]): string {
  return new Intl.ListFormat('en-GB').format(items.map(String));
}
