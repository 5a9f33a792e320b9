import * as shared from '../../ui/i18n/catalogue.ts';
import { venue } from './venue.ts';

/** A catalogue in the app's language, which starts to load at once. It may add to one that a box uses too. */
export function defineMessages<const English extends shared.Table, Base = unknown>(
  english: English,
  loaders: shared.Loaders<English>,
  base?: shared.Messages<Base>,
): shared.Translate<English & Base> {
  const messages = shared.defineMessages(english, loaders, base);
  venue.messagesReady();
  return messages(venue);
}
