import type { Game } from '../core/game.ts';
import { link } from './link/index.ts';
import { loops } from './loops/index.ts';
import { match3 } from './match3/index.ts';
import { pentomino } from './pentomino/index.ts';
import { samegame } from './samegame/index.ts';

export { link, loops, match3, pentomino, samegame };

/** Every game. To load one alone, import `tilebox/GAME`. */
export const games: readonly Game[] = [samegame, link, loops, pentomino, match3];

export default games;
