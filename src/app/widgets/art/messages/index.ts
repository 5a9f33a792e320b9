import { defineMessages } from '../../../ui/catalogue.ts';
import { en } from './en.ts';

/** The words of choosing pictures, and of making a game of them. */
export const t = defineMessages(en, {
  zh: () => import('./zh.ts'),
  ru: () => import('./ru.ts'),
  it: () => import('./it.ts'),
});
