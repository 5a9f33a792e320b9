import type { GameView } from '../play/view.ts';

// Found by their folders, so that a new game is in the element without an edit here.
const files = import.meta.glob<GameView>('../views/*/view.ts', { import: 'view' });

/** What loads the view of each built-in game, by its id. */
export const viewLoaders = new Map(Object.entries(files).map(([path, load]) => [path.split('/')[2], load]));
