import { PlayPage } from '../hunt/play-page.tsx';
import { hydrateIsland } from '../island.tsx';

hydrateIsland(PlayPage);
