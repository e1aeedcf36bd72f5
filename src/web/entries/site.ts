import '../styles/index.ts';
import { forgetOthersGames } from '../storage.ts';

forgetOthersGames(document.body.dataset.username);
