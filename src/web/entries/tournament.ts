import { hydrateIsland } from '../island.tsx';
import { TournamentView } from '../tournaments/tournament.tsx';

hydrateIsland(TournamentView);
