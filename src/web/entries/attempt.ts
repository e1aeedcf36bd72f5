import { AttemptView } from '../assignments/attempt.tsx';
import { hydrateIsland } from '../island.tsx';

hydrateIsland(AttemptView);
