import type { Language } from '../../ui/i18n/language.ts';
import { language } from '../ui/venue.ts';

/** A text in every language. The home page shows these before any of the game's catalogues is loaded. */
export type Localised = Readonly<Record<Language, string>>;

export const localised = (text: Localised): string => text[language()];
