import { defineMessages } from '../../../ui/catalogue.ts';
import { en } from './en.ts';

/** Reading and checking a screenshot. */
export const t = defineMessages(en, {
  zh: () => import('./zh.ts'),
  ru: () => import('./ru.ts'),
  it: () => import('./it.ts'),
});
