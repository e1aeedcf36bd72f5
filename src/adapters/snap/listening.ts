import { battleshipMessages } from './battleship.ts';
import { define, variable } from './builder.ts';
import { connectFourMessages } from './connect-four.ts';
import { answer, currentGame, isRefusal, NO_GAME, UNSET } from './requests.ts';
import * as s from './stock.ts';

/** Counts the scripts that have begun to listen. Only the last goes on, so none hears twice. */
const listeners = variable('Parlour listeners');
const message = variable('Parlour message');

const types = ['start', 'your turn', 'hit', 'miss', 'dropped', 'game over'];

const [me, game, type] = [variable('me'), variable('game'), variable('type')];
const [cursor, unheard] = [s.item(game, 'cursor'), s.item(game, 'unheard')];

const fetchMessages = [
  s.set(
    answer,
    s.choose(
      s.equals(s.item(game, 'kind'), 'battleship'),
      battleshipMessages(cursor),
      connectFourMessages(cursor),
    ),
  ),
  // While it waited, another script may have begun to listen or chosen another game.
  s.when(
    s.all(s.equals(listeners, me), s.isSame(game, currentGame)),
    s.when(isRefusal(answer), s.fail(answer)),
    s.replace('cursor', game, s.item(answer, 'cursor')),
    s.replace('unheard', game, s.item(answer, 'messages')),
  ),
];

const tellNextMessage = [
  s.set(message, s.item(unheard, 1)),
  s.deleteFirst(unheard),
  s.set(type, s.item(message, 'type')),
  // Spelt out, since the menu of "when I receive" offers the names that it finds in scripts.
  ...types.map((name) => s.when(s.equals(type, name), s.broadcastAndWait(name, message))),
];

const listen = define(
  {
    label: 'listen for messages',
    type: 'command',
    beginsGroup: true,
    help: 'Put this last. It broadcasts the messages of your game for ever, one at a time, to "when I receive" hats. Battleship: start, your turn, hit, miss, game over. Connect 4: your turn, dropped, game over.',
  },
  () => [
    s.locals(me, game, type, answer),
    s.set(listeners, s.sum(listeners, 1)),
    s.set(me, listeners),
    s.until(
      s.differs(listeners, me),
      s.set(game, currentGame),
      s.when(s.equals(game, UNSET), s.fail(NO_GAME)),
      s.whenElse(s.isEmpty(unheard), fetchMessages, tellNextMessage),
    ),
  ],
);

const fields = ['role', 'ship', 'row', 'column', 'sunk'];

const fieldOfMessage = define(
  {
    label: '_ of the message',
    slots: [{ name: 'field', type: 'text', initial: 'role', choices: fields }],
    help: 'Use it under "when I receive". The role is whose board was fired at, who dropped a disc, or who won.',
  },
  (field) => [s.report(s.choose(s.equals(message, UNSET), '', s.item(message, field)))],
);

export const listeningBlocks = [listen, fieldOfMessage, battleshipMessages, connectFourMessages];
export const listeningVariables = [listeners, message];
