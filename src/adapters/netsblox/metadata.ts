import { type TSchema, Type } from 'typebox';
import { type RpcName, rpcNames, rpcs } from '../battleship-service/protocol.ts';
import { ROOM_OPTIONS } from './rooms.ts';

export const SERVICE = 'Battleship';
const categories = [['Games']];

export const serviceList = [{ name: SERVICE, categories }];

/** The editor throws if an argument has a type that is not here. */
export const inputTypes = {
  Any: inputType('Any', 'A value of any type', null),
  String: inputType('Text', 'Any text', 'Any'),
  Number: inputType('Number', 'Any number', 'Any'),
  BoundedNumber: inputType('Bounded number', 'A number between two limits', 'Number'),
  Boolean: inputType('Boolean', 'True or false', 'Any'),
  Array: inputType('List', 'A list of values', 'Any'),
};

const placedShips = {
  ...rpcs.activeShips,
  summary: "The names of a role's ships that are placed and afloat",
};

/** The official blocks call the RPCs directly, so these answer as their blocks do. */
const asBlocks: Partial<Record<RpcName, { summary: string; result: TSchema }>> = {
  fire: {
    ...rpcs.fire,
    result: Type.Boolean({ description: 'True for any valid shot, and false for a repeated one' }),
  },
  remainingShips: placedShips,
  activeShips: placedShips,
};

export const serviceDescription = {
  description:
    'Battleship for two roles of a room. It sends the messages start, hit, miss, your turn and game over.',
  categories,
  rpcs: Object.fromEntries(rpcNames.map((name) => [name, describeRpc(name)])),
};

function describeRpc(name: RpcName): object {
  const { summary, result } = asBlocks[name] ?? rpcs[name];
  const args = Object.entries<TSchema>(rpcs[name].args.properties).map(([argument, schema]) => ({
    name: argument,
    description: descriptionOf(schema),
    optional: Type.IsOptional(schema),
    // Every number that an RPC takes is a row or a column.
    type: Type.IsInteger(schema)
      ? { name: 'BoundedNumber', params: [1, ROOM_OPTIONS.size] }
      : typeOf(schema),
  }));
  return {
    description: summary,
    rawDescription: summary,
    deprecated: false,
    categories: [],
    args,
    returns: { description: descriptionOf(result), type: typeOf(result) },
  };
}

function typeOf(schema: TSchema): { name: keyof typeof inputTypes; params: string[] } {
  if (Type.IsArray(schema)) return { name: 'Array', params: ['String'] };
  if (Type.IsString(schema)) return { name: 'String', params: [] };
  return { name: Type.IsInteger(schema) ? 'Number' : 'Boolean', params: [] };
}

function descriptionOf(schema: TSchema): string {
  return 'description' in schema ? String(schema.description) : '';
}

function inputType(displayName: string, description: string, base: string | null): object {
  const baseType = base && { name: base, params: null };
  return { hidden: false, displayName, description, rawDescription: description, baseType };
}
