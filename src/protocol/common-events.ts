import { type Static, Type } from 'typebox';
import type { CommonEvent } from '../engine/rules.ts';
import { SeatNumber as seat } from './common.ts';
import { Game } from './game.ts';

const [Result] = Game.properties.result.anyOf;

/** The events that the engine adds to every kind's own. */
export const commonEvents = [
  Type.Object({ type: Type.Literal('seated'), seat }),
  Type.Object({ type: Type.Literal('resigned'), seat }),
  Type.Object(
    { type: Type.Literal('timed-out'), seat },
    { description: 'Only where the others play on' },
  ),
  Type.Object(
    { type: Type.Literal('ended'), ...Result.properties },
    { description: 'Always last' },
  ),
];

/** Stops compiling if the engine has an event that is not described above. */
export type Described<Event extends Static<(typeof commonEvents)[number]> = CommonEvent> = Event;
