// The app is one page with one venue, so its own code reaches that directly. Shared code is handed it.
import { LANGUAGES, type Language } from '../../ui/i18n/language.ts';
import { Venue } from '../../ui/venue.ts';

export const venue: Venue = new Venue({
  language: () => chosenLanguage.value,
  root: () => document.body,
  allowsImages: true,
});

export const { announce, cue, errorText, language, locale, messagesReady, wordCode } = venue;
export const { get: preference, keepWith: keepPreferencesWith } = venue.preferences;

const CODES = Object.keys(LANGUAGES) as Language[];

export const chosenLanguage = preference<Language | 'auto'>('language', 'auto', ['auto', ...CODES]);
