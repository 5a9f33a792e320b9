// First, so that no module reads a preference before it is loaded.
import './storage/preferences.ts';
import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/ui.css';
import './ui/app.css';
import { render } from 'preact';
import { guardDoubleTaps } from '../ui/double-tap.ts';
import { offerGames } from './contract/cards.ts';
import { startKeeping } from './offline/start.ts';
import { followHistory } from './router/route.ts';
import { App } from './shell/App.tsx';
import { followPreferences } from './shell/appearance.ts';
import { catalogue } from './shell/collections.ts';
import { cards } from './shell/games.ts';
import { backUpCollections } from './storage/catalogue.ts';
import { showPresses } from './ui/press.ts';

offerGames(cards);
backUpCollections(catalogue);
followHistory();
followPreferences();
showPresses();
guardDoubleTaps(window);
startKeeping();
// A browser that is too old has a message in its place.
const root = document.getElementById('app');
if (root) render(<App />, root);
