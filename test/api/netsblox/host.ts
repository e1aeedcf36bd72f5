import { expect } from 'vitest';
import { fleetInRows } from '../../support/games.ts';
import { HOST_ID, SECRET, startCloud } from '../../support/netsblox-cloud.ts';
import { startServer } from '../../support/server.ts';
import { ManualTime } from '../../support/time.ts';

/** One role's blocks. A result is read as the editor reads it: as JSON, or failing that as text. */
export function editor(url: string, clientId: string) {
  const post = (rpc: string, args = {}) =>
    fetch(`${url}/netsblox/battleship/${rpc}?clientId=${clientId}&t=1767605400000`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(args),
    });
  const answer = async (rpc: string, args = {}) => {
    const response = await post(rpc, args);
    return { status: response.status, text: await response.text() };
  };
  const call = async (rpc: string, args = {}) => {
    const { text } = await answer(rpc, args);
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  };
  const place = (ship: string, row: unknown, column: unknown, facing: string) =>
    call('placeShip', { ship, row, column, facing });
  const placeFleet = async () => {
    for (const { ship, row, column, facing } of fleetInRows()) {
      expect(await place(ship, row, column, facing)).toBe(true);
    }
  };
  const fire = (row: unknown, column: unknown) => call('fire', { row, column });
  return { answer, call, place, placeFleet, fire };
}

/** Parlour as a services host, a stand-in cloud, and the three roles of project p1. */
export async function startHost(settings = {}) {
  const cloud = await startCloud();
  const time = new ManualTime();
  const log: string[] = [];
  const logger = { level: 'trace', stream: { write: (line: string) => log.push(line) } };
  const netsblox = { cloud: `${cloud.url}/`, id: HOST_ID, secret: SECRET, ...settings };
  const server = await startServer({ time, netsblox, fastify: { logger } });
  const [one, two, three] = ['r1', 'r2', 'r3'].map((role) => editor(server.url, `_p1_${role}`));

  const begin = async () => {
    await one.placeFleet();
    await two.placeFleet();
    expect(await one.call('start')).toBe(true);
  };
  const sent = () => cloud.messages.map(({ type, to }) => `${type} to ${to}`);
  /** Lets the retries run until the cloud has these messages, and no others. */
  const expectRetried = (messages: string[]) =>
    expect.poll(() => time.pass(2000).then(sent)).toEqual(messages);
  return { cloud, server, time, log, one, two, three, begin, sent, expectRetried };
}
