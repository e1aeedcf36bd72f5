import { levels } from '../../engine/computer.ts';
import {
  type CustomBlock,
  define,
  type Slot,
  type Variable,
  variable,
  type Xml,
} from './builder.ts';
import {
  answer,
  currentGame,
  NOT_CONNECTED,
  orReportRefusal,
  request,
  requestOnce,
  server,
  token,
  UNSET,
  WAIT_SECONDS,
} from './requests.ts';
import * as s from './stock.ts';

export const username = variable('Parlour username');

const parts = variable('parts');

/** `origin` is what its slot holds at first. */
export function connect(origin: string): CustomBlock {
  return define(
    {
      label: 'connect to Parlour at _',
      slots: [{ name: 'address', type: 'text', initial: origin }],
      help: 'Asks for your token, which is never saved with the project. Make one on your account page, or use the one on your slip. Reports true, or what went wrong.',
    },
    (address) => [
      s.locals(parts, answer),
      s.set(parts, s.split(s.withoutSpaces(address), '/')),
      // Any other address would be read as a path, and the token would go to Snap!'s own site.
      s.when(
        s.any(
          s.not(s.contains(s.list('http:', 'https:'), s.item(parts, 1))),
          s.equals(s.item(parts, 3), ''),
        ),
        s.report('The address must begin with http:// or https://'),
      ),
      s.set(address, s.join(s.item(parts, 1), '//', s.item(parts, 3))),
      // A token goes only to the server that it was asked for.
      s.when(
        s.any(s.equals(token, UNSET), s.differs(address, server)),
        s.ask(s.join('What is your token for ', address, '?')),
        s.set(token, s.urlEncoded(s.withoutSpaces(s.typedAnswer))),
        s.set(server, address),
        s.set(username, UNSET),
        s.set(currentGame, UNSET),
        // This empties "answer", whose watcher would be in the project's thumbnail.
        s.ask(''),
        s.when(s.equals(token, ''), s.set(token, UNSET), s.report('You gave no token')),
      ),
      ...orReportRefusal(requestOnce('GET', '/api/session')),
      s.set(username, s.item(answer, 'username')),
      s.report(s.yes),
    ],
  );
}

const myName = define(
  { label: 'my name', help: 'Your username, which is your role in messages.' },
  () => [s.report(s.choose(s.equals(username, UNSET), '', username))],
);

const kindSlot: Slot = {
  name: 'kind',
  type: 'text',
  initial: 'Battleship',
  choices: ['Battleship', 'Connect 4'],
};

/** Turns the slot's title into the kind's id. */
function readKind(kind: Variable): Xml[] {
  const ids = s.record({ Battleship: 'battleship', 'Connect 4': 'connect-four' });
  return [
    s.set(kind, s.item(ids, s.join(kind))),
    s.when(
      s.not(s.contains(s.list('battleship', 'connect-four'), kind)),
      s.report('Choose Battleship or Connect 4'),
    ),
  ];
}

function enter(game: Xml): Xml[] {
  const fields = { id: s.item(game, 'id'), kind: s.item(game, 'kind') };
  return [
    s.set(currentGame, s.record({ ...fields, cursor: '', unheard: s.list() })),
    s.report(s.yes),
  ];
}

const [game, found] = [variable('game'), variable('found')];

/** The friendly games that are going on with a classmate, newest first. */
const gamesWith = define(
  { label: 'Parlour: games of _ with _', slots: [{ name: 'kind' }, { name: 'classmate' }] },
  (kind, classmate) => {
    const path = s.join('/api/games?status=playing&limit=200&kind=', kind, '&user=');
    const players = s.list(...[1, 2].map((place) => s.item(game, 'seats', place, 'username')));
    return [
      s.locals(answer, found),
      ...orReportRefusal(request('GET', s.join(path, s.urlEncoded(classmate)))),
      s.set(found, s.list()),
      s.warp(
        s.forEach(
          game,
          s.item(answer, 'games'),
          s.when(
            s.all(
              s.contains(players, username),
              s.not(s.any(s.item(game, 'rated'), s.item(game, 'binding'))),
            ),
            s.add(game, found),
          ),
        ),
      ),
      s.report(found),
    ];
  },
);

const computers = levels.map((level) => `computer-${level}`);

const play = define(
  {
    label: 'play _ against _',
    slots: [
      kindSlot,
      { name: 'opponent', type: 'text', initial: computers[0], choices: computers },
    ],
    help: "Begins a game against the computer, or type a classmate's username. If you two have a game going, it carries on with that. Reports true, or what went wrong.",
  },
  (kind, opponent) => {
    const create = orReportRefusal(requestOnce('POST', '/api/games', { kind, opponent }));
    const look = orReportRefusal(gamesWith(kind, opponent));
    return [
      s.locals(answer),
      ...readKind(kind),
      s.when(s.equals(username, UNSET), s.report(NOT_CONNECTED)),
      s.set(opponent, s.withoutSpaces(opponent)),
      s.when(
        s.any(s.equals(opponent, ''), s.equals(opponent, username)),
        s.report("Choose a level of the computer, or type a classmate's username"),
      ),
      s.when(s.contains(s.list(...computers), opponent), ...create, ...enter(answer)),
      ...look,
      // Two classmates may each make a game at once. Both look again, and take the older.
      s.when(s.isEmpty(answer), ...create, ...look),
      s.when(s.isEmpty(answer), s.report('That game has already ended')),
      ...enter(s.lastOf(answer)),
    ];
  },
);

const joinAwaiting = define(
  {
    label: 'join the _ game that awaits me',
    slots: [kindSlot],
    help: 'Waits until one of your games needs you, in a tournament too. It takes an assignment’s game, or else the newest. Reports true, or what went wrong.',
  },
  (kind) => [
    s.locals(answer),
    ...readKind(kind),
    s.forever(
      ...orReportRefusal(request('GET', s.join(`/api/turns?wait=${WAIT_SECONDS}&kind=`, kind))),
      s.when(
        s.not(s.isEmpty(s.item(answer, 'games'))),
        // An assignment's game leads the list, however new it is.
        ...enter(
          s.choose(
            s.item(answer, 'games', 1, 'binding'),
            s.item(answer, 'games', 1),
            s.lastOf(s.item(answer, 'games')),
          ),
        ),
      ),
    ),
  ],
);

export const connectingBlocks = [play, joinAwaiting, myName, gamesWith];
