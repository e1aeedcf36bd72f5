import type { Score } from '../../protocol/account.ts';
import type { Game, GameFilter, GamePage } from '../../protocol/game.ts';
import { hasOpponents, type KindInfo } from '../kind-info.ts';
import { awaits, seatOf } from '../lists/standing.ts';

const ENDED_A_PAGE = 20;
const OTHERS_SHOWN = 6;
const LARGEST_PAGE = 200;

/** Where the home page's lists come from: the API in a browser, the services on the server. */
export interface Source {
  games(filter: GameFilter): Promise<GamePage>;
  scores(filter: { kind: string; user?: string }): Promise<Score[]>;
}

/** Every unfinished game, those that await the user first, and one page of the ended ones. */
export interface MyGames {
  unfinished: Game[];
  ended: GamePage;
  before?: string;
}

export interface TopTens {
  kind: string;
  mine?: Score[];
  community: Score[];
}

/** The lists that other people's play changes. */
export interface Room {
  open: Game[];
  playing: Game[];
  topTens: TopTens[];
}

export async function loadMyGames(
  source: Pick<Source, 'games'>,
  user: string,
  before?: string,
): Promise<MyGames> {
  // In the order of a game's life, so that one which moves on meanwhile is seen twice, not missed.
  const found = new Map<string, Game>();
  for (const status of ['open', 'playing'] as const) {
    for await (const game of everyGame(source, { user, status })) found.set(game.id, game);
  }
  const ended = await source.games({ user, status: 'ended', limit: ENDED_A_PAGE, before });
  for (const { id } of ended.games) found.delete(id);

  const unfinished = [...found.values()].sort(
    (a, b) => Number(awaits(b, user)) - Number(awaits(a, user)) || newestFirst(a, b),
  );
  return { unfinished, ended, before };
}

export async function loadRoom(source: Source, user: string, kinds: KindInfo[]): Promise<Room> {
  const others = async (filter: GameFilter): Promise<Game[]> => {
    const games: Game[] = [];
    for await (const game of everyGame(source, { ...filter, limit: 4 * OTHERS_SHOWN })) {
      if (game.available && seatOf(game, user) === null && games.push(game) === OTHERS_SHOWN) break;
    }
    return games;
  };
  const topTensOf = async ({ id: kind }: KindInfo): Promise<TopTens> => ({
    kind,
    mine: await source.scores({ kind, user }),
    community: await source.scores({ kind }),
  });

  const watchable = kinds.filter(hasOpponents);
  const [open, playing, topTens] = await Promise.all([
    others({ status: 'open' }),
    Promise.all(watchable.map(({ id }) => others({ kind: id, status: 'playing' }))),
    Promise.all(kinds.filter(({ hasTopTen }) => hasTopTen).map(topTensOf)),
  ]);
  return { open, playing: playing.flat().sort(newestFirst).slice(0, OTHERS_SHOWN), topTens };
}

async function* everyGame(source: Pick<Source, 'games'>, filter: GameFilter): AsyncGenerator<Game> {
  let before: string | null | undefined;
  while (before !== null) {
    const page = await source.games({ limit: LARGEST_PAGE, ...filter, before });
    yield* page.games;
    before = page.next;
  }
}

function newestFirst(a: Game, b: Game): number {
  return Date.parse(b.createdAt) - Date.parse(a.createdAt);
}
