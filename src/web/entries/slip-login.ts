import { SlipLogin } from '../classes/slip-login.tsx';
import { hydrateIsland } from '../island.tsx';

hydrateIsland(SlipLogin);
