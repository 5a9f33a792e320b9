import { defineMessages } from '../../../ui/catalogue.ts';
import { en } from './en.ts';

/** Practice. */
export const t = defineMessages(en, {
  zh: () => import('./zh.ts'),
  ru: () => import('./ru.ts'),
  it: () => import('./it.ts'),
});
