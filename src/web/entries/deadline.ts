import { DeadlineField } from '../assignments/deadline-field.tsx';
import { hydrateIsland } from '../island.tsx';

hydrateIsland(DeadlineField);
