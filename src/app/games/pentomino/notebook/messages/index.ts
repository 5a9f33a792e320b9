import { defineMessages } from '../../../../ui/catalogue.ts';
import { en } from './en.ts';

/** The messages of the pages that are loaded on demand: notebook, paper and rules. */
export const t = defineMessages(en, {
  zh: () => import('./zh.ts'),
  ru: () => import('./ru.ts'),
  it: () => import('./it.ts'),
});
