import { signal } from '@preact/signals';

/** Whether the page is out of sight, or being left. A server, which may import the element, has no page. */
export const pageHidden = signal(globalThis.document?.hidden ?? true);

function update({ type }: Event): void {
  pageHidden.value = type === 'pagehide' || document.hidden;
}

globalThis.document?.addEventListener('visibilitychange', update);
for (const type of ['pagehide', 'pageshow']) globalThis.addEventListener?.(type, update);
