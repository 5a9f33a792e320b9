import './styles/tokens.css';
import './styles/base.css';
import './ui/ui.css';
import { render } from 'preact';
import { App } from './shell/App.tsx';
import { followPreferences } from './shell/appearance.ts';

followPreferences();
render(<App />, document.getElementById('app') as HTMLElement);
