import '../styles/index.ts';
import { guardAgainstDoublePresses } from '../double-press.ts';
import { forgetOthersGames } from '../storage.ts';

forgetOthersGames(document.body.dataset.username);
guardAgainstDoublePresses();
