import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../shell/messages/index.ts';
import { IconButton } from './Button.tsx';

/** How many sheets are open. A game's clock stops under one. */
export const openSheets = signal(0);

export interface SheetProps {
  readonly title: string;
  onClose(): void;
  readonly children: ComponentChildren;
}

/** A modal panel, open while it is rendered: at the bottom on a phone, in the middle on a desktop. */
export function Sheet({ title, onClose, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    openSheets.value++;
    return () => {
      openSheets.value--;
      element?.close();
      opener?.focus();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog natively
    <dialog
      class="sheet"
      ref={dialog}
      aria-label={title}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <IconButton icon="close" kind="quiet" label={t('close')} onClick={onClose} />
      </div>
      <div class="sheet-body stack">{children}</div>
    </dialog>
  );
}
