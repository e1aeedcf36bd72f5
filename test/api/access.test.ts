import { expect, test } from 'vitest';
import { areas } from '../support/access.ts';
import { startWithRoutes } from '../support/routes.ts';
import { signUpAs } from '../support/users.ts';

const parts = [null, 'eve', 'bob', 'ada'];
const roles = ['guest', 'teacher', 'admin'] as const;
/** A `:name` in a path, or at the start of a JSON string. */
const placeholders = /(?<=\/|[:,[]"):(\w+)/g;

test('every route has a row in the table', async () => {
  const { routes } = await startWithRoutes({ metrics: true });
  const served = routes.filter(({ url }) => !/^\/(assets|examples|kinds)/.test(url));
  expect(served.map(({ method, url }) => `${method} ${url}`).sort()).toEqual(
    areas.flatMap(({ rows }) => Object.keys(rows)).sort(),
  );
});

test.each(areas)('each caller is answered as the table says: $name', async ({ rows, subjects }) => {
  const table = await startWithRoutes({ metrics: true });
  for (const role of roles) await signUpAs(table.server, role);

  const found = {};
  for (const [route, [, body]] of Object.entries(rows)) {
    const [method, url] = route.split(' ');
    const hasSubject = JSON.stringify([url, body]).search(placeholders) >= 0;
    let values: Record<string, string> | undefined;
    const answers = [];
    for (const username of [...parts, ...roles]) {
      if (hasSubject) values ??= await subjects(table, url);
      const fill = (text: string) => text.replace(placeholders, (_, name) => values[name]);
      const fields = body && fill(JSON.stringify(body));
      const response = await fetch(table.server.url + fill(url), {
        method,
        redirect: 'manual',
        headers: username ? { authorization: `Bearer ${await table.tokenFor(username)}` } : {},
        body: fields && !url.startsWith('/api') ? new URLSearchParams(JSON.parse(fields)) : fields,
      });
      await response.arrayBuffer();
      const isSentToLogin = response.headers.get('location')?.startsWith('/login');
      answers.push(isSentToLogin ? 'login' : response.status);
      // Only what was allowed can have changed the subject.
      if (method !== 'GET' && response.status < 400 && !isSentToLogin) values = undefined;
    }
    const [visitor, watcher] = answers;
    const usual = [visitor === 401 && watcher !== 401 ? 403 : visitor, watcher, watcher];
    const exceptions = answers
      .splice(parts.length)
      .flatMap((answer, index) => (answer === usual[index] ? [] : `${roles[index]}:${answer}`));
    found[route] = [...answers, ...exceptions].join(' ');
  }
  expect(found).toEqual(
    Object.fromEntries(Object.entries(rows).map(([route, [answers]]) => [route, answers])),
  );
});
