import { type Static, type TObject, type TProperties, type TSchema, Type } from 'typebox';
import { facings, ships } from '../../kinds/battleship/fleet.ts';
import { strict } from '../../protocol/common.ts';
import { fromText, isRecord, makeParser, type Parser } from '../../protocol/parse.ts';

interface Rpc<Args extends TProperties, Result extends TSchema> {
  summary: string;
  args: TObject<Args>;
  result: Result;
  parse: Parser<Static<TObject<Args>>>;
}

function rpc<Args extends TProperties, Result extends TSchema>(
  summary: string,
  properties: Args,
  result: Result,
): Rpc<Args, Result> {
  const args = Type.Object(properties, strict);
  const parse = makeParser(args, 'The body');
  return { summary, args, result, parse: (input) => parse(asDeclared(args, input ?? {})) };
}

/** Blocks do not tell `3` from `"3"`, so each argument is read as the type that it should be. */
export function asDeclared(args: TObject, input: unknown): unknown {
  if (!isRecord(input)) return input;
  const isText = ([name]: [string, unknown]): boolean => Type.IsString(args.properties[name]);
  const given = Object.entries(input).filter(([, value]) => value !== null);
  const numbers = fromText(args, Object.fromEntries(given.filter((entry) => !isText(entry))));
  const texts = given
    .filter(isText)
    .map(([name, value]) => [name, typeof value === 'number' ? String(value) : value] as const);
  return isRecord(numbers) && { ...numbers, ...Object.fromEntries(texts) };
}

const word = (description: string): Type.TString => Type.String({ maxLength: 100, description });
const ship = word(`one of: ${ships.join(', ')}`);
const facing = word(`one of: ${facings.join(', ')}`);
const row = Type.Integer({ description: 'Counted from 1 at the top' });
const column = Type.Integer({ description: 'Counted from 1 at the left' });
const roleID = Type.Optional(word('the name of a role, or empty for the caller'));

const Done = Type.Literal(true, { description: 'Always true' });
const ShipNames = Type.Array(Type.Enum([...ships]), { description: 'Names, longest ship first' });

export const rpcs = {
  placeShip: rpc(
    'Place or move a ship, with its front at the row and column',
    { ship, row, column, facing },
    Done,
  ),
  start: rpc('Start the shooting, once both fleets are placed', {}, Done),
  fire: rpc(
    "Fire at a cell of the other role's board",
    { row, column },
    Type.Boolean({ description: 'Whether a ship was hit' }),
  ),
  remainingShips: rpc(
    "How many of a role's ships are afloat",
    { roleID },
    Type.Integer({ description: 'From 0 to 5' }),
  ),
  activeShips: rpc("The names of a role's ships that are afloat", { roleID }, ShipNames),
  allShips: rpc('The names of the five ships', {}, ShipNames),
  shipLength: rpc('The length of a ship', { ship }, Type.Integer({ description: 'In cells' })),
  reset: rpc('Abandon the game if it is unfinished, and begin a fresh one', {}, Done),
};

export type RpcName = keyof typeof rpcs;
export type ArgsOf<Name extends RpcName> = Static<(typeof rpcs)[Name]['args']>;
export type ResultOf<Name extends RpcName> = Static<(typeof rpcs)[Name]['result']>;

export const rpcNames: RpcName[] = Object.keys(rpcs).filter(isRpcName);

export function isRpcName(name: string): name is RpcName {
  return Object.hasOwn(rpcs, name);
}

const shot = { role: Type.String({ description: 'Whose board was fired at' }), row, column };

const Message = Type.Union([
  Type.Object({ type: Type.Literal('start') }),
  Type.Object({
    type: Type.Literal('hit'),
    ...shot,
    ship: Type.Enum([...ships]),
    sunk: Type.Boolean(),
  }),
  Type.Object({ type: Type.Literal('miss'), ...shot }),
  Type.Object({ type: Type.Literal('your turn') }),
  Type.Object({ type: Type.Literal('game over'), role: Type.String({ description: 'Who won' }) }),
]);
export type Message = Static<typeof Message>;

export const MessageCursor = Type.String({
  pattern: '^([0-9A-Za-z]{12}-\\d{1,9}|0)$',
  description: 'the `cursor` of an earlier answer',
});

export const Messages = Type.Object({ messages: Type.Array(Message), cursor: MessageCursor });
export type Messages = Static<typeof Messages>;

/** What a socket on the route of the messages may send. */
export const ListenerFrame = Type.Union([
  Type.Object({ type: Type.Literal('listen'), after: Type.Optional(MessageCursor) }, strict),
  Type.Object({ type: Type.Literal('ping') }, strict),
]);

export type MessagesFrame = { type: 'messages' } & Messages;
