import type { GameCard } from '../contract/cards.ts';
import { card as link } from '../games/link/card.ts';
import { card as loops } from '../games/loops/card.ts';
import { card as match3 } from '../games/match3/card.ts';
import { card as pentomino } from '../games/pentomino/card.ts';
import { card as samegame } from '../games/samegame/card.ts';

/** Every game, in the order of the home page. */
export const cards: readonly GameCard[] = [samegame, link, loops, pentomino, match3];
