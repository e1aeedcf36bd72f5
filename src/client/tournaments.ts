import type {
  Corner,
  Crosstable,
  NewTournament,
  PairingFilter,
  PairingPage,
  Tournament,
  TournamentFilter,
  TournamentPage,
} from '../protocol/tournament.ts';
import type { Waiting } from './client.ts';
import type { Transport } from './transport.ts';

/** The routes under `/api/tournaments`: `new TournamentClient(client).join(id)`. */
export class TournamentClient {
  constructor(private readonly transport: Transport) {}

  create(body: NewTournament): Promise<Tournament> {
    return this.transport.call('POST', ['tournaments'], { body });
  }

  list(query: TournamentFilter = {}): Promise<TournamentPage> {
    return this.transport.call('GET', ['tournaments'], { query });
  }

  /** `wait` holds on until the tournament is past revision `after`. */
  get(id: string, options: { after?: number } & Waiting = {}): Promise<Tournament> {
    const { signal, ...query } = options;
    return this.transport.call('GET', ['tournaments', id], { query, signal });
  }

  join(id: string): Promise<Tournament> {
    return this.transport.call('POST', ['tournaments', id, 'entrants']);
  }

  add(id: string, usernames: string[]): Promise<Tournament> {
    return this.transport.call('POST', ['tournaments', id, 'entrants'], { body: { usernames } });
  }

  remove(id: string, username: string): Promise<void> {
    return this.transport.call('DELETE', ['tournaments', id, 'entrants', username]);
  }

  start(id: string): Promise<Tournament> {
    return this.transport.call('POST', ['tournaments', id, 'start']);
  }

  cancel(id: string): Promise<Tournament> {
    return this.transport.call('POST', ['tournaments', id, 'cancel']);
  }

  crosstable(id: string, query: Corner = {}): Promise<Crosstable> {
    return this.transport.call('GET', ['tournaments', id, 'crosstable'], { query });
  }

  pairings(id: string, query: PairingFilter = {}): Promise<PairingPage> {
    return this.transport.call('GET', ['tournaments', id, 'pairings'], { query });
  }
}
