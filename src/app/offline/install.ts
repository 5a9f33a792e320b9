import { signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the app, where it makes one. */
export const installOffer = signal<InstallPrompt | undefined>(undefined);

export const isInstalled = signal(matchMedia('(display-mode: standalone)').matches);

export function listenForInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the board; the offer waits in the settings.
    event.preventDefault();
    installOffer.value = event as InstallPrompt;
  });
  addEventListener('appinstalled', () => {
    isInstalled.value = true;
  });
}

export function install(): void {
  void installOffer.value?.prompt();
  installOffer.value = undefined;
}
