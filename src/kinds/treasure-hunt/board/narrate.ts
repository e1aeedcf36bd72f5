import type { Company } from 'parlour/board';
import type { CommonEvent } from 'parlour/kind';
import { exitsOf } from '../cave.ts';
import type { Event, Step, View } from '../state.ts';
import { adviceOf } from './report.tsx';
import { listed, newsOf, senseLines, senseNames } from './words.ts';

export function narrate(event: Event | CommonEvent, { viewer, names }: Company): string | null {
  if (event.type === 'hinted') return `Hint: ${adviceOf(event.hint)}`;
  if (!('senses' in event)) return null;
  const story = asSentences(storyOf(event));
  return viewer === null ? `${names.join()} is told: ${story}` : story;
}

/** The hint, or else the last step, short enough to stand on a phone's map. */
export function captionOf({ trail, hint, cave }: View): string {
  if (hint && !cave) return adviceOf(hint);
  const step = trail.at(-1);
  if (!step) return '';
  if (step.outcome) return asSentences(['The hunt is over', ...newsOf(step).slice(-1)]);
  const sensed = listed(step.senses.map((hazard) => senseNames[hazard])) || 'all is quiet';
  return asSentences([...newsOf(step), `Room ${step.room}: ${sensed}`]);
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

function asSentences(lines: readonly string[]): string {
  return lines.map((line) => line.replace(/\.?$/, '.')).join(' ');
}
