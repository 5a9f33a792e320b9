import { defineMessages } from '../../ui/catalogue.ts';
import { en } from './en.ts';

/** The importer's notes and errors, and the choice among games and boards. */
export const t = defineMessages(en, {
  zh: () => import('./zh.ts'),
  ru: () => import('./ru.ts'),
  it: () => import('./it.ts'),
});
