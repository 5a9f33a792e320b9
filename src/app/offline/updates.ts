import { signal } from '@preact/signals';
import type { PageMessage } from './protocol.ts';

/** Whether the whole app is held on this device. */
export const offlineState = signal<'waiting' | 'ready' | 'impossible'>(
  location.protocol === 'file:' ? 'ready' : import.meta.env.MODE === 'production' ? 'waiting' : 'impossible',
);

/** Whether a newer release than this page's has been downloaded. */
export const isUpdateReady = signal(false);

const CHECK_GAP_MS = 60 * 60 * 1000;

let registration: ServiceWorkerRegistration | undefined;

const tell = (worker: ServiceWorker | null | undefined, message: PageMessage): void => worker?.postMessage(message);

function follow(registered: ServiceWorkerRegistration): void {
  const look = (): void => {
    if (registered.active) offlineState.value = 'ready';
    if (registered.active && registered.waiting) isUpdateReady.value = true;
  };
  const followInstall = (): void => registered.installing?.addEventListener('statechange', look);
  registered.addEventListener('updatefound', followInstall);
  followInstall();
  look();

  // An installed app may stay open for weeks without the navigation that makes a browser look for updates.
  let lastCheck = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Date.now() - lastCheck < CHECK_GAP_MS) return;
    lastCheck = Date.now();
    registered.update().catch(() => {});
  });
}

/** Has the service worker download the whole app, and watches for later releases. */
export async function holdOffline(): Promise<void> {
  try {
    registration = await navigator.serviceWorker.register('./sw.js');
    follow(registration);
    tell(navigator.serviceWorker.controller, { type: 'started', entry: import.meta.url });
  } catch {
    // Plain HTTP and some private windows have no service workers. The app then needs the network.
    offlineState.value = 'impossible';
  }
}

/** Reloads this tab, and no other, into the new release. Games are saved move by move, so they resume. */
export function applyUpdate(): void {
  const waiting = registration?.waiting;
  if (!waiting) {
    location.reload();
    return;
  }
  waiting.addEventListener('statechange', () => waiting.state !== 'activating' && location.reload());
  tell(waiting, { type: 'activate' });
}
