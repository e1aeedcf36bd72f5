import { RosterView } from '../classes/roster.tsx';
import { hydrateIsland } from '../island.tsx';

hydrateIsland(RosterView);
