import { language } from '../i18n/language.ts';
import type { GameCard } from './card.ts';
import { card as link } from './link/card.ts';
import { card as loops } from './loops/card.ts';
import { card as match3 } from './match3/card.ts';
import { card as pentomino } from './pentomino/card.ts';
import { card as samegame } from './samegame/card.ts';

/** Every game, in the order of the home page. */
export const cards: readonly GameCard[] = [samegame, link, loops, pentomino, match3];

export const cardOf = (game: string): GameCard | undefined => cards.find(({ id }) => id === game);

/** A game's name in the current language. */
export const gameName = (game: string): string => cardOf(game)?.name[language.value] ?? game;
