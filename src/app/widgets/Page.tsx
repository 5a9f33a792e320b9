import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { IconButton } from '../../ui/Button.tsx';
import { byLink, goBack, route } from '../router/route.ts';
import { t } from '../ui/messages/index.ts';

/** Names the browser's tab. */
export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Tilebox` : 'Tilebox';
  }, [title]);
}

export interface PageProps {
  readonly title: string;
  /** Where the back button leads if no page of the app led here. */
  readonly back: string;
  /** Buttons at the end of the heading. */
  readonly actions?: ComponentChildren;
  /** `wide` uses a desktop's whole width; `full` also fills the height exactly, for a page around a board. */
  readonly size?: 'text' | 'wide' | 'full';
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Every screen but the home page and play itself. */
export function Page({ title, back, actions, size = 'text', class: extra = '', children }: PageProps): JSX.Element {
  useTitle(title);
  return (
    <main class={`page ${size} ${extra}`} tabIndex={-1}>
      <div class="page-head">
        <IconButton
          icon="left"
          label={t('back')}
          data-action="back"
          href={route.value.from ?? back}
          onClick={byLink(() => goBack(back))}
        />
        <h1>{title}</h1>
        {actions}
      </div>
      {children}
    </main>
  );
}
