import { render } from 'preact';
import { Page } from './page.tsx';

// The board imports its Preact from this script.
export * from '../../web/entries/preact.ts';

render(<Page />, document.body);
