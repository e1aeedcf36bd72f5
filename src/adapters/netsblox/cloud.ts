import { type Static, type TSchema, Type } from 'typebox';
import { Value } from 'typebox/value';
import type { Message } from '../battleship-service/protocol.ts';
import { nullable } from '../../protocol/common.ts';
import { Problem, refused } from '../../protocol/problem.ts';

export interface NetsBloxSettings {
  cloud: string;
  id: string;
  secret: string;
  /** How long the cloud has to answer one request. */
  timeoutMs?: number;
}

/** A role of a room, or without `roleId` the whole room. */
interface Address {
  projectId: string;
  roleId?: string;
}

/** Where a client sits. */
export interface Place extends Required<Address> {
  /** The name of each of the room's roles, by its id. */
  names: Map<string, string>;
}

const ClientState = Type.Object({
  state: Type.Optional(
    nullable(
      Type.Object({
        browser: Type.Optional(Type.Object({ projectId: Type.String(), roleId: Type.String() })),
      }),
    ),
  ),
});
const RoomState = Type.Object({
  roles: Type.Record(Type.String(), Type.Object({ name: Type.String() })),
});

interface Answer {
  status: number;
  text: string;
}

/** The NetsBlox cloud. Whatever goes wrong with it is thrown as a problem that a pupil can read. */
export class Cloud {
  constructor(private readonly settings: NetsBloxSettings) {}

  /** Asked afresh each time, because one editor can change roles between two blocks. */
  async locate(clientId: string): Promise<Place> {
    const client = await this.request(['network', clientId, 'state']);
    if (client.status === 404) {
      throw refused(
        'not-connected',
        'NetsBlox does not know this client. Reconnect and try again.',
      );
    }
    const address = read(ClientState, client).state?.browser;
    if (!address) {
      throw refused('no-room', 'Battleship needs a role in a NetsBlox room, and you have none');
    }

    const room = await this.request(['network', 'id', address.projectId]);
    if (room.status === 400 || room.status === 404) {
      throw refused('project-closed', 'This project is not open in NetsBlox. Open it again.');
    }
    const roles = Object.entries(read(RoomState, room).roles);
    return { ...address, names: new Map(roles.map(([id, { name }]) => [id, name])) };
  }

  /** Resolves with false if the cloud will never take this message, so that retrying is no use. */
  async send({ projectId, roleId }: Address, { type, ...content }: Message): Promise<boolean> {
    const target = roleId === undefined ? { room: { projectId } } : { role: { projectId, roleId } };
    const body = { target, content: { type: 'message', msgType: type, content } };
    const { status } = await this.request(['network', 'messages', ''], body);
    if (status < 300) return true;
    if (status === 400 || status === 422) return false;
    throw unexpected(status);
  }

  private async request(path: string[], body?: object): Promise<Answer> {
    const { cloud, id, secret, timeoutMs = 5000 } = this.settings;
    const signal = AbortSignal.timeout(timeoutMs);
    let answer: Answer;
    try {
      const url = `${cloud.replace(/\/+$/, '')}/${path.map(encodeURIComponent).join('/')}`;
      const response = await fetch(url, {
        method: body ? 'POST' : 'GET',
        headers: {
          'x-authorization': `${id}:${secret.trim()}`,
          ...(body && { 'content-type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
        // A redirect would take the secret with it.
        redirect: 'manual',
        signal,
      });
      answer = { status: response.status, text: await response.text() };
    } catch {
      // The error itself goes no further, because it may quote the header that holds the secret.
      throw signal.aborted
        ? new Problem(504, 'cloud-slow', 'The NetsBlox cloud took too long to answer. Try again.')
        : new Problem(502, 'cloud-down', 'Could not reach the NetsBlox cloud. Try again.');
    }
    if (answer.status !== 401 && answer.status !== 403) return answer;
    const detail = "The NetsBlox cloud refused this server's id or secret. Tell whoever runs it.";
    throw new Problem(502, 'cloud-refused', detail);
  }
}

function read<S extends TSchema>(schema: S, { status, text }: Answer): Static<S> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw unexpected(status);
  }
  if (status === 200 && Value.Check(schema, value)) return value;
  throw unexpected(status);
}

function unexpected(status: number): Problem {
  const detail = `The NetsBlox cloud gave an unexpected answer (status ${status}). Try again.`;
  return new Problem(502, 'cloud-unexpected', detail);
}
