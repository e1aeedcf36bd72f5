import { FormMap } from '../hunt/form-map.tsx';
import { hydrateIsland } from '../island.tsx';

hydrateIsland(FormMap);
