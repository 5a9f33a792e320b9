import { messages } from '../../../../views/pentomino/messages/index.ts';
import { defineMessages } from '../../../ui/catalogue.ts';
import { en } from './en.ts';

/** The game's words in the app: its own, and those of its view. */
export const t = defineMessages(
  en,
  { zh: () => import('./zh.ts'), ru: () => import('./ru.ts'), it: () => import('./it.ts') },
  messages,
);
