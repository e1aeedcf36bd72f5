/// <reference types="vite/client" />
import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/controls.css';
import '../styles/frame.css';
import { forgetOthersGames } from '../storage.ts';

// Every other stylesheet sits beside its component. They come last, so they can override these.
import.meta.glob(['../../**/*.css', '!../styles/*'], { eager: true });

forgetOthersGames(document.body.dataset.username);
