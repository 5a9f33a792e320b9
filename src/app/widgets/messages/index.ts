import { defineMessages } from '../../ui/catalogue.ts';
import { en } from './en.ts';

/** The messages that the menu and the later pages share, and that a first game does without. */
export const t = defineMessages(en, {
  zh: () => import('./zh.ts'),
  ru: () => import('./ru.ts'),
  it: () => import('./it.ts'),
});
