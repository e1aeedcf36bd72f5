import { expect, test } from 'vitest';
import { expectAccessible, openPageAs } from '../support/browser.ts';
import { makeClass } from '../support/classes.ts';
import { startServer } from '../support/server.ts';
import { button, region, scripting } from './site.ts';

const LIST = `Élève;Compte;Student ID
Ida <b>Quist</b>;ida.q;007
Rui Sá;rui;008
Zed Ray;zed ray;009
Wolfgang Amadeus Featherstonehaugh;wolfgang.amadeus.featherstonehaugh.smith;010
Al Roe;al;011`;

test.each(scripting)(
  'a teacher corrects a list, with JavaScript: $javaScriptEnabled',
  async (options) => {
    const server = await startServer();
    const { id, teacher } = await makeClass(server, []);
    await server.user('rui');
    const page = await openPageAs(teacher, options);
    const check = async () => {
      if (options.javaScriptEnabled) await expectAccessible(page);
    };
    const upload = async (buffer: Buffer) => {
      await page
        .getByLabel('Class list')
        .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
      await button(page, 'Preview').click();
    };

    await page.goto(`/classes/${id}/list`);
    await upload(Buffer.alloc(5 * 2 ** 20));
    await page.getByText('The limit for a class list is 2 MB').waitFor();
    await check();
    await upload(Buffer.from(LIST, 'latin1'));
    await page.getByText('Which column holds the logins?').waitFor();
    await page.getByLabel('Login or email').selectOption('Compte');
    await page.getByLabel('Name or first name').selectOption('Élève');
    await button(page, 'Update preview').click();

    await page.getByText('5 rows: 3 new, 1 with an account and 1 unclear').waitFor();
    expect(await region(page, 'Make sure of these').innerText()).toMatch(
      /Rui Sá.*Zed Ray.*no spaces/s,
    );
    await check();
    await page.getByLabel('Username for row 4').fill('zed');
    await page.getByLabel('Username for row 4').press('Enter');

    // A change that was not previewed is shown first.
    await page.getByText('4 new').waitFor();
    await page.getByLabel('Leave out row 6').check();
    await button(page, 'Add 5 students').click();
    await page.getByText('The preview has changed').waitFor();
    await check();
    await button(page, 'Add 4 students').click();
    await page.waitForURL(`/classes/${id}/slips`);
    await check();
    const { slips } = await (await page.request.get(`/api/classes/${id}/slips`)).json();
    expect(slips.map(({ realName }) => realName)).toEqual([
      'Ida <b>Quist</b>',
      'Wolfgang Amadeus Featherstonehaugh',
      'Zed Ray',
    ]);
  },
);
