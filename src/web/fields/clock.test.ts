import { expect, test } from 'vitest';
import { clockIn, clockText } from './clock.tsx';

const custom = (bank: string, unit: string, increment = '') =>
  clockIn({ clock: 'custom', bank, unit, increment });

test('there is no clock unless one is chosen', () => {
  expect(clockIn({})).toBeNull();
  expect(clockIn({ clock: '', bank: '15', unit: 'minutes' })).toBeNull();
});

test('reads a clock as people type it', () => {
  expect(clockIn({ clock: '180+2' })).toEqual({ seconds: 180, increment: 2 });
  expect(custom('5', 'seconds')).toEqual({ seconds: 5, increment: 0 });
  expect(custom(' 1,5 ', 'minutes', ' 3 ')).toEqual({ seconds: 90, increment: 3 });
  expect(custom('14', 'days')).toEqual({ seconds: 1_209_600, increment: 0 });
});

test('refuses a clock that the API would, and says which part is wrong', () => {
  for (const bank of ['', '4', '-60', 'ten', '1209601']) {
    expect(() => custom(bank, 'seconds')).toThrow('from 5 seconds to 14 days');
  }
  for (const increment of ['-1', '0.5', 'two', '1209601']) {
    expect(() => custom('5', 'minutes', increment)).toThrow('added each turn');
  }
  expect(() => clockIn({ clock: '7.5+0' })).toThrow('from 5 seconds to 14 days');
});

test('writes a clock in its largest whole unit', () => {
  expect(clockText({ seconds: 180, increment: 2 })).toBe('3 min + 2 s');
  expect(clockText({ seconds: 90 })).toBe('90 s');
  expect(clockText({ seconds: 172_800, increment: 3600 })).toBe('2 days + 1 h');
});
