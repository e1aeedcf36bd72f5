import { facings, ships } from '../../kinds/battleship/fleet.ts';
import type { ArgsOf, RpcName } from '../battleship-service/protocol.ts';
import { define, type Input, type Slot, variable, type Xml } from './builder.ts';
import { answer, orReportRefusal, request, requestOnce, WAIT_SECONDS } from './requests.ts';
import * as s from './stock.ts';

/** The body of a block that calls an RPC, and by default reports its result. */
function calling<Name extends RpcName>(
  name: Name,
  args: Record<keyof ArgsOf<Name>, Input>,
  result = s.item(answer, 'result'),
): Xml[] {
  const send = name === 'reset' ? requestOnce : request;
  return [
    s.locals(answer),
    ...orReportRefusal(send('POST', `/api/battleship/:id/${name}`, args)),
    s.report(result),
  ];
}

const shipSlot: Slot = { name: 'ship', type: 'text', initial: ships[0], choices: ships };
const cellSlots: Slot[] = [
  { name: 'row', type: 'number', initial: '1' },
  { name: 'column', type: 'number', initial: '1' },
];
const facingSlot: Slot = { name: 'facing', type: 'text', initial: 'west', choices: facings };

export const battleshipBlocks = [
  define(
    {
      label: 'place _ at _ _ facing _',
      beginsGroup: true,
      slots: [shipSlot, ...cellSlots, facingSlot],
      help: "Puts a ship's front at a row and a column, with its body behind it. Reports true, or why not.",
    },
    (ship, row, column, facing) => calling('placeShip', { ship, row, column, facing }),
  ),
  define(
    {
      label: 'start game',
      help: 'Starts the shooting once both fleets are placed. Reports true, or why not.',
    },
    () => calling('start', {}),
  ),
  define(
    {
      label: 'fire at _ _',
      slots: cellSlots,
      help: 'Fires at a row and a column. Reports true, or why not. A "hit" or "miss" message follows.',
    },
    (row, column) => calling('fire', { row, column }, s.yes),
  ),
  define(
    {
      label: 'active ships for _',
      slots: [{ name: 'role', type: 'text' }],
      help: "The names of a player's ships that are afloat. Leave it empty for your own.",
    },
    (roleID) => calling('activeShips', { roleID }),
  ),
  define({ label: 'all ships', help: 'The names of the five ships.' }, () =>
    calling('allShips', {}),
  ),
  define(
    { label: 'ship length _', slots: [shipSlot], help: 'How many cells a ship covers.' },
    (ship) => calling('shipLength', { ship }),
  ),
  define(
    {
      label: 'restart game',
      help: 'Begins a fresh game of Battleship with the same players. Reports true, or why not.',
    },
    () => calling('reset', {}),
  ),
];

const [messages, message] = [variable('messages'), variable('message')];

/** Reports the `messages` that follow a cursor, and the next `cursor`. */
export const battleshipMessages = define(
  { label: 'Parlour: Battleship messages after _', slots: [{ name: 'cursor' }] },
  (cursor) => {
    const path = `/api/battleship/:id/messages?wait=${WAIT_SECONDS}`;
    const sent = s.item(answer, 'messages');
    return [
      s.locals(answer, messages),
      s.when(s.differs(cursor, ''), s.report(request('GET', s.join(`${path}&after=`, cursor)))),
      // A program that joins in mid-game hears the shots so far, but is not asked to fire for each.
      ...orReportRefusal(request('GET', '/api/battleship/:id/messages')),
      s.set(messages, s.list()),
      s.warp(
        s.forEach(
          message,
          sent,
          s.when(
            s.any(
              s.differs(s.item(message, 'type'), 'your turn'),
              s.isSame(message, s.lastOf(sent)),
            ),
            s.add(message, messages),
          ),
        ),
      ),
      s.report(s.record({ messages, cursor: s.item(answer, 'cursor') })),
    ];
  },
);
