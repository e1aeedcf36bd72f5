import '../styles/index.ts';
import { guardAgainstDoublePresses } from '../double-press.ts';
import { forgetOthersGames } from '../storage.ts';
import { followSummons } from '../summons/follow.tsx';

forgetOthersGames(document.body.dataset.username);
guardAgainstDoublePresses();

const summons = document.getElementById('summons');
if (summons) followSummons(summons);
