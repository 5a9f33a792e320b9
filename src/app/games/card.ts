import type { Language } from '../i18n/language.ts';
import type { GameView } from '../play/view.ts';

/** A text in every language. The home page shows these before any of the game's catalogues is loaded. */
export type Localised = Readonly<Record<Language, string>>;

/** What the home page knows of a game, and the way to the rest. */
export interface GameCard {
  readonly id: string;
  readonly name: Localised;
  /** One short sentence. */
  readonly tagline: Localised;
  /** The address of its picture: an imported SVG of 400×300, under 2 kB gzipped, that fills its frame. */
  readonly cover: string;
  /** Its course (`levels`) or its own page, linked beside “Daily”. */
  readonly shortcut?: { readonly page: string; readonly name: Localised };
  load(): Promise<GameView>;
}
