import { defineMessages } from '../i18n/catalogue.ts';
import { en } from './en.ts';

/** The messages of the shell and of core's errors. */
export const messages = defineMessages(en, {
  zh: () => import('./zh.ts'),
  ru: () => import('./ru.ts'),
  it: () => import('./it.ts'),
});
