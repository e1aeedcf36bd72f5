import type { Locator, Page } from 'playwright-core';
import { TournamentClient } from '../../../src/client/tournaments.ts';
import { type Row, rowCount } from '../../support/presses.ts';
import { terms } from '../../support/tournaments.ts';
import { button } from '../site.ts';

/** An open tournament with bob and eve in it. `prepare` opens its page. */
function tournament(
  intent: string,
  organiser: 'ada' | 'bob',
  prepare: (page: Page, enter: () => Promise<unknown>) => Promise<Locator>,
  expected: { status: string; entrants: string[] },
): Row {
  return {
    form: `/tournaments/:id ${intent}`,
    async prepare(scene) {
      const { page, ada } = scene;
      const api = new TournamentClient(scene[organiser]);
      const { id } = await api.create(terms);
      await api.add(id, ['bob', 'eve']);
      await page.goto(`/tournaments/${id}`);
      const enter = () => new TournamentClient(ada).join(id).then(() => page.reload());
      const look = async () => {
        const { status, standings } = await api.get(id);
        return { status, entrants: standings.map(({ username }) => username).sort() };
      };
      return { control: await prepare(page, enter), says: terms.name, stored: [look, expected] };
    },
  };
}

export const rows: Record<string, Row> = {
  'Create tournament': {
    form: '/tournaments',
    async prepare(scene) {
      await scene.page.goto('/tournaments');
      await scene.page.getByLabel('Name', { exact: true }).fill('Class 9B');
      const control = button(scene.page, 'Create tournament');
      return { control, says: 'Organiser', stored: [() => rowCount(scene, 'tournaments'), 1] };
    },
  },
  Join: tournament('join', 'bob', async (page) => page.getByRole('button', { name: /^Join/ }), {
    status: 'open',
    entrants: ['ada', 'bob', 'eve'],
  }),
  Leave: tournament(
    'leave',
    'bob',
    (page, enter) => enter().then(() => page.getByRole('button', { name: /^Leave/ })),
    { status: 'open', entrants: ['bob', 'eve'] },
  ),
  Add: tournament(
    'add',
    'ada',
    async (page) => {
      await page.getByLabel('Add entrants').fill('computer-easy');
      return button(page, 'Add');
    },
    { status: 'open', entrants: ['bob', 'computer-easy', 'eve'] },
  ),
  Remove: tournament(
    'remove',
    'ada',
    async (page) => {
      await page.getByLabel('Remove an entrant').selectOption('eve');
      return button(page, 'Remove');
    },
    { status: 'open', entrants: ['bob'] },
  ),
  'Start the tournament': tournament(
    'start',
    'ada',
    async (page) => button(page, 'Start the tournament'),
    { status: 'playing', entrants: ['bob', 'eve'] },
  ),
  'Cancel the tournament': tournament(
    'cancel',
    'ada',
    async (page) => {
      await page.getByText('Cancel the tournament').click();
      return button(page, 'Cancel it for good');
    },
    { status: 'cancelled', entrants: ['bob', 'eve'] },
  ),
};
