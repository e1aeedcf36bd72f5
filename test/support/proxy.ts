import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

type Direction = 'up' | 'down';

interface Link {
  ends: Socket[];
  isSocket?: boolean;
  /** The directions in which it passes nothing on, and says nothing of that. */
  silent: Set<Direction>;
}

/** A bad line: a TCP proxy to a test's server, which cuts, delays and goes silent when told to. */
export async function startProxy(serverUrl: string) {
  const links = new Set<Link>();
  /** What happens to a new connection, and to all that is sent. */
  const line = { isCut: false, blocksSockets: false, silent: [], delayMs: 0 };

  const proxy = createServer((browser) => {
    if (line.isCut) return browser.destroy();
    const server = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    const link = { ends: [browser, server], silent: new Set(line.silent) };
    links.add(link);
    const relay = (from: Socket, to: Socket, direction: Direction) => {
      let sent: Promise<unknown> = Promise.resolve();
      const inOrder = (pass: () => void) => {
        if (link.silent.has(direction)) return;
        const due = new Promise((resolve) => setTimeout(resolve, line.delayMs));
        sent = Promise.all([sent, due]).then(pass);
      };
      from.on('data', (data) => inOrder(() => to.write(data)));
      from.on('close', () => inOrder(() => to.end()));
      from.on('error', () => undefined);
    };
    browser.on('data', (data) => {
      link.isSocket ||= /^upgrade: websocket/im.test(String(data));
      if (link.isSocket && line.blocksSockets) browser.destroy();
    });
    relay(browser, server, 'up');
    relay(server, browser, 'down');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const cut = () => {
    line.isCut = true;
    for (const { ends } of links) for (const end of ends) end.destroy();
    links.clear();
  };
  onTestFinished(() => {
    cut();
    proxy.close();
  });
  const silenceOpen = (directions: Direction[] = ['up', 'down']) => {
    for (const link of links) link.silent = new Set(directions);
  };
  const silence = (directions: Direction[] = ['up', 'down']) => {
    line.silent = directions;
    silenceOpen(directions);
  };

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** Closes every connection, and each new one. */
    cut,
    /** The open connections go silent for good, while new ones work. */
    silenceOpen: () => silenceOpen(),
    /** The same for the open WebSockets alone. */
    silenceSockets() {
      for (const link of links) if (link.isSocket) link.silent = new Set(['up', 'down']);
    },
    /** As a school's proxy may. */
    blockSockets: () => void (line.blocksSockets = true),
    /** Every connection goes silent, new ones too. */
    silence: () => silence(),
    /** Requests reach the server, and nothing comes back. */
    loseAnswers: () => silence(['down']),
    /** In each direction. */
    delay: (ms: number) => void (line.delayMs = ms),
    /** New connections work again. */
    mend: () =>
      void Object.assign(line, { isCut: false, blocksSockets: false, silent: [], delayMs: 0 }),
  };
}
