import { playDrops } from '../../support/games.ts';
import { gameCount, type Row, rowCount } from '../../support/presses.ts';
import { button, region } from '../site.ts';

export const rows: Record<string, Row> = {
  'Create game': {
    form: '/new_game',
    async prepare(scene) {
      await scene.page.goto('/');
      const control = button(scene.page, 'Create game');
      return { control, says: 'no opponent yet', stored: [() => gameCount(scene), 2] };
    },
  },
  'Play the computer': {
    form: '/play_computer',
    async prepare(scene) {
      await scene.page.goto('/');
      const control = button(region(scene.page, 'Connect 4'), 'Easy');
      const turns = async () => (await scene.ada.games()).games.map((game) => game.turns);
      return { control, says: 'computer-easy', stored: [turns, [0, 0]] };
    },
  },
  'Play alone': {
    form: '/play_alone',
    kinds: ['guess'],
    async prepare(scene) {
      await scene.page.goto('/');
      const control = button(scene.page, 'Play');
      return { control, says: 'Guesses', stored: [() => gameCount(scene), 2] };
    },
  },
  'Quick play': {
    form: '/quick_play',
    async prepare(scene) {
      await scene.page.goto('/');
      const control = button(region(scene.page, 'Connect 4'), 'Quick play');
      return { control, says: 'Looking for an', stored: [() => rowCount(scene, 'seeks'), 1] };
    },
  },
  'Cancel quick play': {
    form: '/cancel_quick_play',
    async prepare(scene) {
      await scene.page.goto('/');
      await button(region(scene.page, 'Connect 4'), 'Quick play').click();
      const control = button(scene.page, 'Cancel');
      return { control, says: 'My games', stored: [() => rowCount(scene, 'seeks'), 0] };
    },
  },
  Delete: {
    form: '/delete_game',
    async prepare(scene) {
      const { page, ada } = scene;
      await ada.createGame({ kind: 'connect-four', opponent: 'eve' });
      await page.goto('/#my-games');
      const control = button(page, 'Delete').first();
      return { control, says: 'Your turn in 1 game', stored: [() => gameCount(scene), 1] };
    },
  },
  'Yes, delete': {
    form: '/delete_game',
    only: 'without JavaScript',
    async prepare(scene) {
      const { page, ada, id } = scene;
      await playDrops(id, [ada], '4');
      await page.goto('/');
      await button(page, 'Delete').click();
      const control = button(page, 'Yes, delete');
      return { control, says: 'Nothing in play', stored: [() => gameCount(scene), 0] };
    },
  },
  Decline: {
    form: '/decline_game',
    async prepare({ page, ada, bob, eve }) {
      for (const rival of [bob, eve])
        await rival.createGame({ kind: 'connect-four', opponent: 'ada' });
      await page.goto('/#my-games');
      const ended = async () => (await ada.games({ status: 'ended' })).games.length;
      return { control: button(page, 'Decline').first(), says: 'Aborted', stored: [ended, 1] };
    },
  },
};
