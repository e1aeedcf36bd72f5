import { alive, cell } from '../../support/game-page.ts';
import { playDrops } from '../../support/games.ts';
import { gameCount, type Row, type Scene } from '../../support/presses.ts';
import { button } from '../site.ts';

async function openGame({ page }: Scene, id: string) {
  await page.goto(`/games/${id}`);
  await alive(page);
}

/** The ended game's page, once these players have offered a rematch. */
function rematch(name: string, offers: ('ada' | 'bob')[], says: string, expected: object): Row {
  return {
    only: 'with JavaScript',
    async prepare(scene) {
      const { page, ada, bob, id } = scene;
      await playDrops(id, [ada, bob], '1212121');
      for (const player of offers) await scene[player].rematch(id);
      await openGame(scene, id);
      const look = async () => ({
        offers: (await ada.game(id)).rematchOffers,
        games: await gameCount(scene),
      });
      return { control: button(page, name), says, stored: [look, expected] };
    },
  };
}

export const rows: Record<string, Row> = {
  'Take the seat': {
    form: '/games/:id/seats/:seat',
    async prepare({ page, bob }) {
      const { id } = await bob.createGame({ kind: 'connect-four', seat: 1 });
      await page.goto(`/games/${id}`);
      const look = () => bob.game(id).then(({ status, turns }) => [status, turns]);
      const control = button(page, 'Take the seat');
      return { control, says: 'Your turn', stored: [look, ['playing', 0]] };
    },
  },
  'Give a seat to the computer': {
    form: '/games/:id/seats/:seat/computer',
    kinds: ['highest'],
    async prepare({ page, ada }) {
      const { id } = await ada.createGame({ kind: 'highest', opponents: [null, null, null] });
      await page.goto(`/games/${id}`);
      const taken = async () => (await ada.game(id)).seats.filter(Boolean).length;
      const control = button(page, 'Random player');
      return { control, says: '2 seats are still free', stored: [taken, 2] };
    },
  },
  "A plain board's button": {
    only: 'with JavaScript',
    kinds: ['noughts'],
    async prepare(scene) {
      const { page, ada } = scene;
      const { id } = await ada.createGame({ kind: 'noughts', opponent: 'computer-easy' });
      await openGame(scene, id);
      const turns = async () => (await ada.game(id)).turns;
      const control = button(page, 'Mark: row 1, column 1');
      return { control, says: 'Your turn', stored: [turns, 2] };
    },
  },
  'A column': {
    only: 'with JavaScript',
    async prepare(scene) {
      const { page, ada } = scene;
      const { id } = await ada.createGame({ kind: 'connect-four', opponent: 'computer-easy' });
      await openGame(scene, id);
      const turns = async () => (await ada.game(id)).turns;
      return { control: cell(page, 4, 1), says: 'Your turn', stored: [turns, 2] };
    },
  },
  Ready: {
    only: 'with JavaScript',
    async prepare(scene) {
      const { page, ada } = scene;
      const { id } = await ada.createGame({ kind: 'battleship', opponent: 'computer-easy' });
      await openGame(scene, id);
      const look = () => ada.game(id).then(({ view, turns }) => [view.phase, turns]);
      return { control: button(page, 'Ready'), says: 'Your turn', stored: [look, ['shooting', 0]] };
    },
  },
  Resign: {
    only: 'with JavaScript',
    async prepare(scene) {
      const { page, ada, bob, id } = scene;
      await playDrops(id, [ada, bob], '44');
      await openGame(scene, id);
      const status = async () => (await ada.game(id)).status;
      const control = button(page, 'Resign');
      return { control, says: 'Resign, and lose this game?', stored: [status, 'playing'] };
    },
  },
  'Yes, resign': {
    only: 'with JavaScript',
    async prepare(scene) {
      const { page, ada, bob, id } = scene;
      await playDrops(id, [ada, bob], '44');
      await openGame(scene, id);
      await button(page, 'Resign').click();
      const look = () => ada.game(id).then(({ status, rematchOffers }) => [status, rematchOffers]);
      const control = button(page, 'Yes, resign');
      return { control, says: 'Rematch', stored: [look, ['ended', []]] };
    },
  },
  Rematch: rematch('Rematch', [], 'Withdraw the offer', { offers: [0], games: 1 }),
  'Withdraw the offer': rematch('Withdraw the offer', ['ada'], 'Rematch', { offers: [], games: 1 }),
  'Accept rematch': rematch('Accept rematch', ['bob'], 'Abort', { offers: [], games: 2 }),
  'Decline a rematch': rematch('Decline', ['bob'], /^Rematch$/, { offers: [], games: 1 }),
};
