import { PartError } from '../../pack/errors.ts';
import { defineMessages } from '../../ui/i18n/catalogue.ts';
import type { Speaker } from '../../ui/i18n/speaker.ts';
import { en } from './en.ts';

defineMessages(en, {
  zh: () => import('./zh.ts'),
  ru: () => import('./ru.ts'),
  it: () => import('./it.ts'),
});

/** Why a pack was refused, after the name of the file or the level that is to blame. */
export const packErrorText = (speaker: Speaker, error: unknown): string =>
  `${error instanceof PartError ? `${error.part}: ` : ''}${speaker.errorText(error)}`;
