import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from '../../ui/Button.tsx';
import { t } from './messages/index.ts';
import { venue } from './venue.ts';

const { toast: shown, dismissToast: dismiss } = venue;
/** Every `Toast` that is mounted. Only the latest shows it, since an open sheet covers the others. */
const outlets = signal<readonly object[]>([]);

/** Says something briefly, over whatever page is open, perhaps with a way to undo it. */
export const toast = venue.notify;

/** Copies a text, and says whether that worked. */
export function copyText(text: string, done?: string): Promise<void> {
  return Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => toast(done ?? t('copied')),
      () => toast(t('not-copied')),
    );
}

export function Toast(): JSX.Element | null {
  const outlet = useRef(null);
  useLayoutEffect(() => {
    outlets.value = [...outlets.peek(), outlet];
    return () => {
      outlets.value = outlets.peek().filter((other) => other !== outlet);
    };
  }, []);
  if (!shown.value || outlets.value.at(-1) !== outlet) return null;
  const { text, action } = shown.value;
  const act = (): void => {
    dismiss();
    action?.run();
  };
  return (
    <aside class="toast" aria-label={text}>
      <p>{text}</p>
      {action && <Button onClick={act}>{action.label}</Button>}
      <IconButton icon="close" kind="quiet" label={t('close')} onClick={dismiss} />
    </aside>
  );
}
