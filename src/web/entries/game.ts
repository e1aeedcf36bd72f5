import { openGame } from '../game/open.tsx';
import type { GameProps } from '../game/page.tsx';
import { findIsland } from '../island.tsx';

void openGame(...findIsland<GameProps>());
