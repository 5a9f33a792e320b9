import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../ui/Button.tsx';
import { t } from './messages/index.ts';
import { Toast } from './toast.tsx';
import { venue } from './venue.ts';

/** The sheets that are open, the uppermost last. A game's clock stops under one. */
export const openSheets = signal<readonly { close(): void }[]>([]);

export interface SheetProps {
  readonly title: string;
  onClose(): void;
  readonly children: ComponentChildren;
}

/** The page under a sheet is inert, its live region too, so the sheet has its own for what is said from now on. */
function LiveRegion(): JSX.Element {
  const said = venue.announcement.value;
  const earlier = useRef<string | undefined>(said);
  if (said !== earlier.current) earlier.current = undefined;
  return (
    <p class="unseen" aria-live="polite">
      {earlier.current === undefined && said}
    </p>
  );
}

/** A modal panel, open while it is rendered: at the bottom on a phone, in the middle on a desktop. */
export function Sheet({ title, onClose, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const sheet = useRef({ close: onClose }).current;
  sheet.close = onClose;
  // A press that only begins or ends outside, as when text is selected, is no tap there. Nor may a stray tap cost typing.
  const state = useRef({ isOutside: false, typedIn: undefined as HTMLTextAreaElement | undefined }).current;
  function isOutside({ target, clientX: x, clientY: y }: MouseEvent): boolean {
    const box = (target as Element).getBoundingClientRect();
    return target === dialog.current && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  }
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    openSheets.value = [...openSheets.peek(), sheet];
    return () => {
      openSheets.value = openSheets.peek().filter((other) => other !== sheet);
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
      onInput={({ target }) => {
        if (target instanceof HTMLTextAreaElement) state.typedIn = target;
      }}
      onPointerDown={(event) => {
        state.isOutside = isOutside(event);
      }}
      onClick={(event) => state.isOutside && isOutside(event) && !state.typedIn?.value && onClose()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <IconButton icon="close" kind="quiet" label={t('close')} onClick={onClose} />
      </div>
      <div class="sheet-body stack">{children}</div>
      <Toast />
      <LiveRegion />
    </dialog>
  );
}
