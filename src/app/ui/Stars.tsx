import type { JSX } from 'preact';
import { t } from '../shell/messages/index.ts';
import { Icon } from './Icon.tsx';

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t('stars', { count })}>
      {[1, 2, 3].map((star) => (
        <Icon key={star} icon="star" class={star <= count ? 'lit' : ''} />
      ))}
    </span>
  );
}
