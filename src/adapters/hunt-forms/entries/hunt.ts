import { PlayPage } from '../play-page.tsx';
import { hydrateIsland } from '../../../web/island.tsx';

hydrateIsland(PlayPage);
