import './tokens.css';
import './base.css';
import './controls.css';
import './frame.css';
// Last, so that a component can override the others.
import './components.ts';
