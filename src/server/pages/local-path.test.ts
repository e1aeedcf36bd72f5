import fc from 'fast-check';
import { expect, test } from 'vitest';
import { localPath } from './local-path.ts';

test.each(['/', '/games/k3Jd9xQa2Bv7', '/games/k3Jd9xQa2Bv7?move=3#board', '/users/%C3%A9va'])(
  'keeps %s',
  (path) => expect(localPath(path)).toBe(path),
);

test.each([
  'https://example.com/',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  '/.//example.com',
  '/a/..//example.com',
  'javascript:alert(1)',
  'blob:http://parlour.invalid/x',
  'http://parlour.invalid@example.com/',
  'http://',
  undefined,
  [['/a', '/b']],
])('leads home from %j', (address) => expect(localPath(address)).toBe('/'));

test('whatever it is given, a browser stays on the site and the header stays one line', () => {
  const piece = fc.constantFrom(...'/\\.:@?#%\t\r\n\0 é', '..', '%2e', 'http:', 'example.com');
  fc.assert(
    fc.property(fc.string({ unit: piece }), (address) => {
      expect(localPath(address)).toMatch(/^\/[!-~]*$/);
      expect(new URL(localPath(address), 'https://games.test/login').host).toBe('games.test');
    }),
    { seed: 1, numRuns: 5000 },
  );
});
