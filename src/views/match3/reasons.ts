import type { Params } from '../../core/errors.ts';
import type { Reason } from '../../core/reason.ts';
import type { Venue } from '../../ui/venue.ts';
import { messages } from './messages/index.ts';
import { cellName } from './words.ts';

/** What matters most to a level comes first. */
const HAULS = ['blockers', 'jelly', 'locks', 'sweets'] as const;

/** The specials that a reason mentions, and what its move surely takes, in words. */
export function nameParams({ params }: Reason, _state: unknown, venue: Venue): Params {
  const t = messages(venue);
  const haul = HAULS.flatMap((name) => (params[name] ? t(`haul.${name}`, { count: params[name] }) : []));
  const specials = ['first', 'second', 'made', 'fired'].map((name) => [name, t.label(`special.${params[name]}`)]);
  return {
    ...Object.fromEntries(specials),
    haul: new Intl.ListFormat(venue.locale()).format(haul),
    colour: params.colour ? cellName(String(params.colour), venue) : '',
  };
}
