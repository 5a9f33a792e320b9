import type { JSX } from 'preact';
import { Icon } from './Icon.tsx';
import { messages } from './messages/index.ts';
import type { Venue } from './venue.ts';

export function Stars({ count, venue }: { count: number; venue: Venue }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={messages(venue)('stars', { count })}>
      {[1, 2, 3].map((star) => (
        <Icon key={star} icon="star" class={star <= count ? 'lit' : ''} />
      ))}
    </span>
  );
}
