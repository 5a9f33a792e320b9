import type { Deal } from '../../core/game.ts';
import { language } from '../ui/venue.ts';
import type { Localised } from './localised.ts';
import type { AppView } from './view.ts';

/** What the home page knows of a game, and the way to the rest. */
export interface GameCard {
  readonly id: string;
  readonly name: Localised;
  /** One short sentence. */
  readonly tagline: Localised;
  /** The address of its picture: an imported SVG of 400×300, under 2 kB gzipped, that fills its frame. */
  readonly cover: string;
  /** A small board, to show in an empty paste box. */
  readonly example: string;
  /** Its course (`levels`) or its own page, linked from its card. */
  readonly shortcut?: { readonly page: string; readonly name: Localised };
  /** The puzzle of a date, if the game has daily ones. */
  daily?(date: string): Promise<Deal>;
  /** How many solutions the player has collected, in a game that collects them. */
  found?(): Promise<number>;
  load(): Promise<AppView>;
}

let cards: readonly GameCard[] = [];

/** The shell, which alone lists the games, hands them to the pages here. */
export function offerGames(all: readonly GameCard[]): void {
  cards = all;
}

/** Every game, in the order of the home page. */
export const allCards = (): readonly GameCard[] => cards;

export const cardOf = (game: string): GameCard | undefined => cards.find(({ id }) => id === game);

/** A game's name in the current language. */
export const gameName = (game: string): string => cardOf(game)?.name[language()] ?? game;
