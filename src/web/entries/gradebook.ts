import { GradebookView } from '../assignments/gradebook.tsx';
import { hydrateIsland } from '../island.tsx';

hydrateIsland(GradebookView);
