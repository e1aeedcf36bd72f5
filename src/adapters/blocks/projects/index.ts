import type { Adapter } from '../../../server/parlour.ts';
import { projectRoutes } from './api.ts';
import { projectPages } from './pages.tsx';

export const blockProjects: Adapter = {
  api: projectRoutes,
  pages: projectPages,
};
