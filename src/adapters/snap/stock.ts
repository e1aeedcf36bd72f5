import { element, type Input, option, several, stock, type Variable, type Xml } from './builder.ts';

// The blocks of stock Snap! that the library is made of. None needs JavaScript extensions.

export const report = (value: Input): Xml => stock('doReport', value);
export const when = (test: Xml, ...then: Xml[]): Xml => stock('doIf', test, then, several());
export const whenElse = (test: Xml, then: Xml[], otherwise: Xml[]): Xml =>
  stock('doIfElse', test, then, otherwise);
export const choose = (test: Xml, then: Input, otherwise: Input): Xml =>
  stock('reportIfElse', test, then, otherwise);
export const forever = (...body: Xml[]): Xml => stock('doForever', body);
export const until = (test: Xml, ...body: Xml[]): Xml => stock('doUntil', test, body);
export const forEach = ({ name }: Variable, items: Xml, ...body: Xml[]): Xml =>
  stock('doForEach', name, items, body);
/** Without it, each round of a loop takes a frame. */
export const warp = (...body: Xml[]): Xml => stock('doWarp', body);
export const wait = (seconds: number): Xml => stock('doWait', seconds);
export const waitUntil = (test: Xml): Xml => stock('doWaitUntil', test);
export const launch = (...body: Xml[]): Xml =>
  stock('fork', stock('reifyScript', body, several()), several());
export const broadcastAndWait = (name: string, data: Xml): Xml =>
  stock('doBroadcastAndWait', name, several(option('all'), data));
export const fail = (message: Input): Xml =>
  stock('doApplyExtension', 'err_error(msg)', several(message));

export const ask = (question: Input): Xml => stock('doAsk', question);
export const typedAnswer = stock('getLastAnswer');
export const milliseconds = stock('reportDate', option('time in milliseconds'));
/** Reports the answer's body, which is empty if the server was not reached. */
export const xhr = (method: Xml, url: Xml, body: Xml, headers: Xml): Xml =>
  stock(
    'reportApplyExtension',
    'xhr_request(mth, url, dta, hdrs)',
    several(method, url, body, headers),
  );

export const locals = (...variables: Variable[]): Xml =>
  stock('doDeclareVariables', several(...variables.map(({ name }) => name)));
export const set = ({ name }: Variable, value: Input): Xml => stock('doSetVar', name, value);

export const yes = stock('reportBoolean', element('l', {}, element('bool', {}, 'true')));
export const not = (test: Xml): Xml => stock('reportNot', test);
export const all = (...tests: Xml[]): Xml => stock('reportVariadicAnd', several(...tests));
export const any = (...tests: Xml[]): Xml => stock('reportVariadicOr', several(...tests));
export const equals = (a: Input, b: Input): Xml => stock('reportVariadicEquals', several(a, b));
export const differs = (a: Input, b: Input): Xml => not(equals(a, b));
export const isSame = (a: Xml, b: Xml): Xml => stock('reportVariadicIsIdentical', several(a, b));
export const exceeds = (a: Input, b: Input): Xml =>
  stock('reportVariadicGreaterThan', several(a, b));
export const isA = (value: Xml, type: 'list' | 'number'): Xml =>
  stock('reportIsA', value, option(type));
export const sum = (a: Input, b: Input): Xml => stock('reportVariadicSum', several(a, b));
export const random = (from: number, to: number): Xml => stock('reportRandom', from, to);

export const join = (...parts: Input[]): Xml => stock('reportJoinWords', several(...parts));
export const split = (text: Xml, by: Input): Xml => stock('reportTextSplit', text, by);
export const firstLetter = (text: Xml): Xml => stock('reportLetter', 1, text);
export const withoutSpaces = (text: Xml): Xml => join(split(text, option('word')));
export const urlEncoded = (text: Xml): Xml =>
  stock('reportApplyExtension', 'txt_transform(name, txt)', several('encode URI component', text));
export const fromJson = (text: Xml): Xml => split(text, option('json'));
export const toJson = (value: Xml): Xml => stock('reportListAttribute', option('json'), value);

export const list = (...items: Input[]): Xml => stock('reportNewList', several(...items));
/** A list of pairs, which is what Snap! makes of a JSON object. */
export const record = (fields: Record<string, Input>): Xml =>
  list(...Object.entries(fields).map((pair) => list(...pair)));
/** Follows keys, or places counted from 1. What is missing or `null` is empty text. */
export const item = (from: Xml, ...path: Input[]): Xml =>
  path.reduce<Xml>((outer, key) => stock('reportListItem', key, outer), from);
export const lastOf = (items: Xml): Xml => item(items, option('last'));
export const lengthOf = (items: Xml): Xml => stock('reportListAttribute', option('length'), items);
export const numbers = (from: Input, to: Input): Xml => stock('reportNumbers', from, to);
export const isEmpty = (items: Xml): Xml => stock('reportListIsEmpty', items);
export const contains = (items: Xml, value: Input): Xml =>
  stock('reportListContainsItem', items, value);
export const add = (value: Input, items: Xml): Xml => stock('doAddToList', value, items);
export const replace = (key: string, pairs: Xml, value: Input): Xml =>
  stock('doReplaceInList', key, pairs, value);
export const deleteFirst = (items: Xml): Xml => stock('doDeleteFromList', 1, items);
