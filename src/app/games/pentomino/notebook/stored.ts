import { t } from './messages/index.ts';
import { solutions } from './store.ts';

/** These words once every change to a notebook has reached the disk, or else that it has not. */
export const onceStored = async (said: string): Promise<string> =>
  (await solutions.stored()) ? said : t('not-stored');
