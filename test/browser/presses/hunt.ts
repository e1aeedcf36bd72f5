import { gameCount, type Row, rowCount, type Scene } from '../../support/presses.ts';
import { button } from '../site.ts';

async function openHunt({ page }: Scene) {
  await page.request.post('/start_game', { form: { fair: 'true' } });
  await page.goto('/play_game');
}

const huntOf = async ({ ada }: Scene) =>
  ada.game((await ada.games({ kind: 'treasure-hunt' })).games[0].id);

export const rows: Record<string, Row> = {
  'Start Game': {
    form: '/start_game',
    loggedOut: true,
    async prepare(scene) {
      await scene.page.goto('/');
      const control = button(scene.page, 'Start Game');
      return { control, says: 'You are in room', stored: [() => rowCount(scene, 'games'), 2] };
    },
  },
  Submit: {
    form: '/play_game',
    async prepare(scene) {
      await openHunt(scene);
      const { page } = scene;
      await page.getByLabel('Action', { exact: true }).fill('m');
      await page.getByLabel('Destination').fill(String((await huntOf(scene)).view.exits[0]));
      const turns = async () => (await huntOf(scene)).turns;
      return { control: button(page, 'Submit'), says: 'Turn 2', stored: [turns, 1] };
    },
  },
  "An exit on the hunt's map": {
    only: 'with JavaScript',
    async prepare(scene) {
      await openHunt(scene);
      const turns = async () => (await huntOf(scene)).turns;
      const control = scene.page.locator('.cave-exit').first();
      return { control, says: 'Turn 2', stored: [turns, 1] };
    },
  },
  Hint: {
    form: '/play_game/hint',
    async prepare(scene) {
      await openHunt(scene);
      const hinted = async () => (await huntOf(scene)).view.hinted;
      return { control: button(scene.page, 'Hint'), says: 'Turn 1', stored: [hinted, true] };
    },
  },
  'Restart Game': {
    form: '/restart_game',
    async prepare(scene) {
      await openHunt(scene);
      await scene.ada.act(await huntOf(scene), { type: 'resign' });
      await scene.page.reload();
      const control = button(scene.page, 'Restart Game');
      return { control, says: 'Welcome to Treasure Hunt', stored: [() => gameCount(scene), 2] };
    },
  },
};
