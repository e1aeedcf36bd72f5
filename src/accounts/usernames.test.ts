import { expect, test } from 'vitest';
import { lookAlike, looksOf } from '../store/name-looks.ts';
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

test.each([
  ...[
    'Zoë',
    '李明',
    'हिन्दी',
    'a_b-9.c',
    '𐐀'.repeat(40),
    'Вера',
    'Νίκος',
    'محمد',
    'สมชาย',
    'Nguyễn',
  ],
  // Spelt with characters that are not themselves seen.
  ...['علی\u200cرضا', 'ශ්\u200dරී', '葛\u{E0100}城', 'ᠮᠣ\u180bᠩ'],
])('%s keeps its spelling', (name) => {
  expect(parseUsername(` ${name} `)).toBe(name);
});

test.each([
  ['teacher\ufe0f', 'FE0F'],
  ['tea\u200dcher', '200D'],
  ['tea\u034fcher', '034F'],
  ['\u3164\u3164', '3164'],
  ['李明\ufe0f', 'FE0F'],
  ['علی\u200c', '200C'],
  ['ada\u{E0100}', 'E0100'],
])('%j is refused for its invisible U+%s', (name, code) => {
  expect(() => parseUsername(name)).toThrow(`invisible character, as U+${code} is`);
});

test.each([
  ['teacher', 't\u0435acher'],
  ['teacher', '\u0422eacher'],
  ['teacher', 'teacher\ufe0f'],
  ['Lena', 'l\u0435na'],
  ['paul', 'PauI'],
  ['Bob', 'B0B'],
  ['Tom', 'torn'],
  ['student1', 'studentl'],
  ['cop', 'сор'],
  ['ada.l', 'ada\ua4f8l'],
  ['mia', 'mi\u0307a'],
  ['José', 'José\u0301'],
  ['علی', 'علي'],
])('%s and %s look alike', (a, b) => {
  expect(lookAlike(looksOf(a), looksOf(b))).toBe(true);
});

test.each([
  ['Jose', 'José'],
  ['Ian', 'Lan'],
  ['AnnaI', 'AnnaL'],
  ['Ali', 'All'],
  ['Вера', 'Vera'],
  ['Маша', 'Миша'],
  ['Νίκος', 'Νίκη'],
  ['राम', 'रमा'],
  ['سارا', 'ساره'],
  ['ada_l', 'ada-l'],
])('%s and %s can be told apart', (a, b) => {
  expect(lookAlike(looksOf(a), looksOf(b))).toBe(false);
});

test.each([
  ['numbers', Array.from({ length: 200 }, (_, number) => `student${number}`)],
  ['small letters', [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `team${letter}`)],
  ['capitals', [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Team${letter}`)],
])('a class can be told apart by %s', (_how, names) => {
  const looks = names.map(looksOf);
  expect(looks.filter((a) => looks.some((b) => a !== b && lookAlike(a, b)))).toEqual([]);
});

test.each(['a', 'a b', '<b>', 'a'.repeat(41), '🙂🙂', 'a\0b', '\u0301\u0302', ''])(
  '%j is no username',
  (name) => {
    expect(() => parseUsername(name)).toThrow('username must be 2 to 40');
  },
);

test.each(['..', '.ada', 'ada.', 'a..b', 'a.\u0307b'])('%j has a dot out of place', (name) => {
  expect(() => parseUsername(name)).toThrow('must not begin or end with "."');
});

test.each([
  'computer-x',
  'Computer-Best',
  'ｃomputer-1',
  '\u0441omputer-x',
  'c0rnputer-x',
  'anonym0us',
])('%s is reserved', (name) => {
  expect(() => parseUsername(name)).toThrow('reserved');
});
