import { cardOf } from '../contract/cards.ts';
import { urlOf } from '../router/route.ts';
import { copyText, toast } from '../ui/toast.tsx';
import { t } from './messages/index.ts';

/** Firefox opens no longer address. */
const LONGEST_LINK = 1_000_000;

/** Whether this page's address means nothing on another computer: a file, or a server of this one alone. */
export const isLocal = (): boolean =>
  location.protocol === 'file:' || /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname);

/** A route as something to send. Where the app has no public address, it is a code that the paste box opens. */
export const linkTo = (href: string): string => (isLocal() ? `tilebox:${href}` : urlOf(href));

/** The route in a text that holds such a code, or a link to any copy of the app. */
export function routeIn(text: string): string | undefined {
  const [, href, first] = /(?:^|\s)(?:tilebox:|(?:https?|file):\/\/[^\s#]*)(#\/(\w+)\S*)/.exec(text) ?? [];
  return first === 'pack' || cardOf(first) ? href : undefined;
}

/** Copies a link to a route, under some words if there are any, unless it is too long to be opened. */
export function copyLink(href: string, words?: string): void {
  const link = linkTo(href);
  const text = [words, words && isLocal() && t('link.how'), link].filter(Boolean).join('\n');
  if (link.length > LONGEST_LINK) toast(t('link.too-long', { limit: LONGEST_LINK }));
  else copyText(text, isLocal() ? t('link.local') : undefined);
}
