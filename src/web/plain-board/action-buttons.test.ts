import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { ActionButtons } from './action-buttons.tsx';

test('ten thousand actions are a list of rows and the buttons of one', () => {
  const shots = range(1, 100).flatMap((row) =>
    range(1, 100).map((column) => ({ type: 'fire', row, column })),
  );
  const html = renderToString(h(ActionButtons, { actions: [...shots, { type: 'pass' }] }));
  expect(html.match(/<option/g)).toHaveLength(100);
  expect(html.match(/<button/g)).toHaveLength(101);
  expect(html).toContain('aria-label="Fire: row 1, column 100"');
  expect(html).toContain('>Pass</button>');
});
