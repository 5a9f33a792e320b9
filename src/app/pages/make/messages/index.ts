import { defineMessages } from '../../../ui/catalogue.ts';
import { en } from './en.ts';

/** The maker of packs, and the faults of a list of words. */
export const t = defineMessages(en, {
  zh: () => import('./zh.ts'),
  ru: () => import('./ru.ts'),
  it: () => import('./it.ts'),
});
