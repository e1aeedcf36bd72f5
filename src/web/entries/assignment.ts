import { AssignmentView } from '../assignments/assignment.tsx';
import { hydrateIsland } from '../island.tsx';

hydrateIsland(AssignmentView);
