import './styles/tokens.css';
import './styles/base.css';
import './ui/ui.css';
import { render } from 'preact';
import { startKeeping } from './offline/start.ts';
import { App } from './shell/App.tsx';
import { followPreferences } from './shell/appearance.ts';
import { showPresses } from './ui/press.ts';

followPreferences();
showPresses();
startKeeping();
render(<App />, document.getElementById('app') as HTMLElement);
