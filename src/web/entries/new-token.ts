import { NewToken } from '../account/new-token.tsx';
import { hydrateIsland } from '../island.tsx';

hydrateIsland(NewToken);
