import { messages } from '../../../ui/messages/index.ts';
import { defineMessages } from '../catalogue.ts';
import { en } from './en.ts';

/** The words that every page may use: the app's own, and those that it shares with a box. */
export const t = defineMessages(
  en,
  { zh: () => import('./zh.ts'), ru: () => import('./ru.ts'), it: () => import('./it.ts') },
  messages,
);
