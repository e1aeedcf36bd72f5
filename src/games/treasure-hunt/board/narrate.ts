import type { CommonEvent } from '../../../engine/rules.ts';
import type { Company } from '../../board.ts';
import { exitsOf } from '../cave.ts';
import type { Event, Step } from '../state.ts';
import { adviceOf } from './report.tsx';
import { listed, newsOf, senseLines } from './words.ts';

export function narrate(event: Event | CommonEvent, { viewer, names }: Company): string | null {
  if (event.type === 'hinted') return `Hint: ${adviceOf(event.hint)}`;
  if (!('senses' in event)) return null;
  const story = storyOf(event)
    .map((line) => line.replace(/\.?$/, '.'))
    .join(' ');
  return viewer === null ? `${names.join()} is told: ${story}` : story;
}

export function nameTurn(event: Event | CommonEvent): string | null {
  if (event.type === 'shot') return `Shoot ${event.target}`;
  if (event.type !== 'moved') return null;
  return event.carried ? `Move ${event.target}, bats to ${event.room}` : `Move ${event.target}`;
}

function storyOf(step: Step): string[] {
  if (step.outcome) return newsOf(step);
  const whereabouts = `You are in room ${step.room}, with exits to ${listed(exitsOf(step.room))}`;
  return [...newsOf(step), whereabouts, ...step.senses.map((hazard) => senseLines[hazard])];
}
