import formbody from '@fastify/formbody';
import { Problem } from '../../protocol/problem.ts';
import { identifyCallers } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { toProblem } from '../problems.ts';
import { accountPages } from './account.tsx';
import { adminPages } from './admin.tsx';
import { serveAssets } from './assets.ts';
import { assignmentPages } from './assignments.tsx';
import { classListPages } from './class-lists.tsx';
import { classPages } from './classes.tsx';
import { firstAdminPage } from './first-admin.tsx';
import { gamePages } from './game.tsx';
import { homeForms } from './home-forms.tsx';
import { homePage } from './home.tsx';
import { joinPages } from './join.tsx';
import { serveKindFiles } from './kind-files.ts';
import { loginPages } from './login.tsx';
import { playerPages } from './players.tsx';
import { referencePage } from './reference.tsx';
import { sendProblemPage } from './render.tsx';
import { answerRepeatedPosts } from './repeated-posts.ts';
import { tournamentPages } from './tournaments.tsx';

const pageGroups = [
  loginPages,
  joinPages,
  homePage,
  homeForms,
  playerPages,
  accountPages,
  gamePages,
  tournamentPages,
  assignmentPages,
  classPages,
  classListPages,
  adminPages,
  firstAdminPage,
  referencePage,
];

export async function pages(app: App, parlour: Parlour): Promise<void> {
  await serveAssets(app);
  serveKindFiles(app, parlour.kinds);
  await app.register(async (scope: App) => {
    await scope.register(formbody);
    identifyCallers(scope, parlour);
    answerRepeatedPosts(scope, parlour);
    scope.addHook('preHandler', async (request) => {
      request.summons = request.login && (await parlour.attendance.summons(request.login.user));
      if (request.login) request.hasClasses = await parlour.classes.concern(request.login.user);
    });
    scope.setErrorHandler((error, request, reply) =>
      sendProblemPage(reply, toProblem(error, parlour.database, request.log)),
    );
    scope.setNotFoundHandler(() => {
      throw new Problem(404, 'unknown-page', 'There is no page at this address.');
    });
    for (const group of pageGroups) group(scope, parlour);
    for (const adapter of parlour.adapters) adapter.pages?.(scope, parlour);
  });
}
