import { expect, test } from 'vitest';
import { foldUsername, parseUsername } from './usernames.ts';

test.each([
  ['Ada', ' ADA '],
  ['Straße', 'STRASSE'],
  ['ẞß', 'ssss'],
  ['ΟΔΟΣ', 'οδος'],
  ['Jose\u0301', 'JOSÉ'],
  ['ａｄａ', 'ada'],
  ['ﬁn', 'Fin'],
])('%s and %s are one name', (a, b) => {
  expect(foldUsername(a)).toBe(foldUsername(b));
});

test.each([
  ['ılık', 'ilik'],
  ['jose', 'josé'],
])('%s and %s are two names', (a, b) => {
  expect(foldUsername(a)).not.toBe(foldUsername(b));
});

test.each(['Zoë', '李明', 'हिन्दी', 'a_b-9', '𐐀'.repeat(24)])('%s keeps its spelling', (name) => {
  expect(parseUsername(` ${name} `)).toBe(name);
});

test.each(['a', 'a b', '<b>', 'a'.repeat(25), '🙂🙂', 'a\0b', ''])('%j is no username', (name) => {
  expect(() => parseUsername(name)).toThrow('username must be 2 to 24');
});

test.each(['computer-x', 'Computer-Best', 'ｃomputer-1'])('%s is reserved', (name) => {
  expect(() => parseUsername(name)).toThrow('reserved');
});
