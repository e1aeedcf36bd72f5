import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { openPageAs } from '../support/browser.ts';
import { startServer } from '../support/server.ts';

test('play runs in a page on the session cookie, with timers that never fire', async () => {
  const ada = await (await startServer()).user('ada');
  const page = await openPageAs(ada);
  await page.goto('/');
  const bundle = { bundle: true, write: false, globalName: 'parlour' } as const;
  const [client] = buildSync({ entryPoints: ['src/client/index.ts'], ...bundle }).outputFiles;
  const sent: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', (frame) => sent.push(`${frame.payload}`)),
  );

  // A background tab may hold its timers back for a minute.
  const ended = page.evaluate(`((setTimeout) => {
    ${client.text}
    const choose = ({ legalActions }) => legalActions[0];
    return new Promise((ended) => parlour.play(new parlour.Client(), { choose, ended }));
  })(() => 0)`);
  const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'computer-easy' });
  expect(await ended).toMatchObject({ id, result: { reason: 'play' } });
  expect(sent.join()).toContain('"type":"act"');
});
