import { defineMessages } from '../../ui/i18n/catalogue.ts';
import { en } from './en.ts';

/** The words of a map, and of what stars ask for. */
export const messages = defineMessages(en, {
  zh: () => import('./zh.ts'),
  ru: () => import('./ru.ts'),
  it: () => import('./it.ts'),
});
