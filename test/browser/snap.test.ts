import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Messages, rpcs } from '../../src/adapters/battleship-service/protocol.ts';
import { openPage } from '../support/browser.ts';
import { startWithRoutes } from '../support/routes.ts';

interface Tag {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Tag[];
}

/** The blocks of Snap! 12 that the library may use, and how many slots each has. */
const stockBlocks = {
  0: 'getLastAnswer',
  1: `doAsk doDeclareVariables doForever doReport doWait doWaitUntil doWarp reportBoolean reportDate
      reportJoinWords reportListIsEmpty reportNewList reportNot reportVariadicAnd reportVariadicEquals
      reportVariadicGreaterThan reportVariadicIsIdentical reportVariadicOr reportVariadicSum`,
  2: `doAddToList doApplyExtension doBroadcastAndWait doDeleteFromList doSetVar doUntil fork reifyScript
      reportApplyExtension reportIsA reportLetter reportListAttribute reportListContainsItem
      reportListItem reportNumbers reportRandom reportTextSplit`,
  3: 'doForEach doIf doIfElse doReplaceInList reportIfElse',
};

const within = (tag: Tag): Tag[] => [tag, ...tag.children.flatMap(within)];
const named = (tag: Tag, name: string) => within(tag).filter((each) => each.name === name);
const uses = (tag: Tag, selector: string) =>
  within(tag).filter(({ attributes }) => attributes.s === selector);
const labelOf = ({ attributes }: Tag) => attributes.s.replace(/%'.*?'|%\w+/g, '_');

/** The library, as a page of another site fetches and parses it. */
async function loadFromElsewhere(url: string): Promise<{ text: string; library: Tag }> {
  const site = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  await once(site, 'listening');
  const page = await openPage(`http://127.0.0.1:${site.address().port}`);
  onTestFinished(() => void site.close().closeAllConnections());
  await page.goto('/');
  return page.evaluate(`fetch('${url}').then((response) => response.text()).then((text) => {
    const read = (tag) => ({
      name: tag.tagName,
      attributes: Object.fromEntries([...tag.attributes].map(({ name, value }) => [name, value])),
      text: tag.textContent,
      children: [...tag.children].map(read),
    });
    return { text, library: read(new DOMParser().parseFromString(text, 'text/xml').documentElement) };
  })`);
}

test('another site can load the library for Snap!, and all that it uses exists', async () => {
  const { server, routes } = await startWithRoutes();
  const url = `${server.url}/blocks/snap.xml`;
  const { text, library } = await loadFromElsewhere(url);
  expect(text).toMatch(/^<blocks /);
  expect(named(library, 'parsererror')).toEqual([]);
  expect((await fetch(url)).headers.get('cross-origin-resource-policy')).toBe('cross-origin');

  const definitions = named(library, 'block-definition');
  const shown = definitions.filter(({ attributes }) => attributes.helper === 'false');
  expect(shown.map(labelOf)).toEqual([
    ...['connect to Parlour at _', 'play _ against _', 'join the _ game that awaits me', 'my name'],
    ...['listen for messages', '_ of the message'],
    ...['place _ at _ _ facing _', 'start game', 'fire at _ _', 'active ships for _', 'all ships'],
    ...['ship length _', 'restart game', 'drop in column _', 'Connect 4 board', 'open columns'],
  ]);
  expect(named(shown[0], 'input').map((slot) => slot.text)).toEqual([server.url]);
  expect(uses(library, 'doBroadcastAndWait').map(({ children }) => children[0].text)).toEqual(
    expect.arrayContaining(
      Messages.properties.messages.items.anyOf.map((m) => m.properties.type.const),
    ),
  );

  // Blocks and variables.
  const known = Object.entries(stockBlocks).flatMap(([slots, selectors]) =>
    selectors.split(/\s+/).map((selector) => `${selector} ${slots}`),
  );
  const globals = named(library, 'variable');
  for (const definition of definitions) {
    const types = named(definition, 'input').map(({ attributes }) => attributes.type);
    known.push(
      `${definition.attributes.s.replace(/%'.*?'/g, () => types.shift())} ${named(definition, 'input').length}`,
    );
  }
  for (const definition of definitions) {
    const blocks = [...named(definition, 'block'), ...named(definition, 'custom-block')];
    const declared = [
      ...globals.map(({ attributes }) => attributes.name),
      ...[...definition.attributes.s.matchAll(/%'(.*?)'/g)].map(([, name]) => name),
      ...uses(definition, 'doDeclareVariables').flatMap((block) =>
        named(block, 'l').map((l) => l.text),
      ),
      ...uses(definition, 'doForEach').map(({ children }) => children[0].text),
    ];
    for (const { attributes, children } of blocks) {
      if (attributes.var) expect(declared).toContain(attributes.var);
      else expect(known).toContain(`${attributes.s} ${children.length}`);
      if (attributes.s === 'doSetVar') expect(declared).toContain(children[0].text);
    }
  }
  const extensions = [
    ...uses(library, 'doApplyExtension'),
    ...uses(library, 'reportApplyExtension'),
  ];
  expect(new Set(extensions.map(({ children }) => children[0].text.split('(')[0]))).toEqual(
    new Set(['err_error', 'txt_transform', 'xhr_request']),
  );

  // Requests.
  const requests = uses(library, 'Parlour: send %s %s %s %s');
  const sent = requests.map(({ children: [method, path, body, howOften] }) => {
    const address = new URL(
      named(path, 'l')
        .map((part) => part.text)
        .join(''),
      server.url,
    );
    const route = routes.find(
      (each) => each.method === method.text && each.url === address.pathname,
    );
    expect(route, address.pathname).toBeDefined();
    for (const name of address.searchParams.keys()) {
      expect(route.schema.querystring.properties).toHaveProperty(name);
    }
    const isRpc = /battleship/.test(route.url) && route.method === 'POST';
    if (isRpc) {
      const names = uses(body, 'reportNewList')
        .slice(1)
        .map((pair) => named(pair, 'l')[0].text);
      expect(names).toEqual(Object.keys(route.schema.body.properties));
    }
    return { route, isRepeated: howOften.text !== 'once' };
  });
  const called = sent.map(({ route }) => route.url.split('/').at(-1));
  expect(Object.keys(rpcs).filter((name) => !called.includes(name))).toEqual(['remainingShips']);
  const repeatedWithNoKey = sent.filter(
    ({ route, isRepeated }) => isRepeated && route.method === 'POST' && !route.schema.headers,
  );
  expect(repeatedWithNoKey.map(({ route }) => route.url.split('/').at(-1))).toEqual([
    'activeShips',
    'allShips',
    'shipLength',
  ]);

  // The token: asked for, kept where Snap! does not save it, and read only to send or test it.
  expect(globals.filter(({ attributes }) => attributes.transient !== 'true')).toEqual([]);
  expect(definitions.filter(({ attributes }) => /token/i.test(attributes.s))).toEqual([]);
  const readers = within(library).filter(({ children }) =>
    children.some(({ attributes }) => attributes.var === 'Parlour token'),
  );
  expect(new Set(readers.map((reader) => reader.text))).toEqual(new Set(['Bearer ', '0', '']));
  expect(uses(library, 'doAsk').map((question) => question.text)).toEqual([
    expect.stringContaining('your token'),
    '',
  ]);
});

test('joining takes an assignment’s game, which leads the list, before the newest', async () => {
  const { server } = await startWithRoutes();
  const { library } = await loadFromElsewhere(`${server.url}/blocks/snap.xml`);
  const join = named(library, 'block-definition').find(
    (each) => labelOf(each) === 'join the _ game that awaits me',
  );
  const choices = uses(join, 'reportIfElse').map(({ children }) =>
    children.map((slot) => slot.children[0]?.text),
  );
  expect(choices).toContainEqual(['binding', '1', 'last']);
});
