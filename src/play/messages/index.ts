import { defineMessages } from '../../ui/i18n/catalogue.ts';
import { en } from './en.ts';

/** The steps of a hint, and the reasons that any game may give. */
export const messages = defineMessages(en, {
  zh: () => import('./zh.ts'),
  ru: () => import('./ru.ts'),
  it: () => import('./it.ts'),
});
