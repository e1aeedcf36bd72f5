import { Home } from '../home/home.tsx';
import { hydrateIsland } from '../island.tsx';

hydrateIsland(Home);
