import { urlOf } from '../../router/route.ts';
import { copyText, toast } from '../../ui/toast.tsx';
import { t } from './messages/index.ts';

/** Firefox opens no longer address. */
const LONGEST_LINK = 1_000_000;

/** Copies the whole address of a route, unless it is too long to be opened. */
export function copyLink(href: string): void {
  const url = urlOf(href);
  if (url.length > LONGEST_LINK) toast(t('playback.too-long', { limit: LONGEST_LINK }));
  else copyText(url);
}
