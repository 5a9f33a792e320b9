import { computed, signal } from '@preact/signals';
import { localNames, readLocal, writeLocal } from '../storage/local.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the app, where it makes one. */
export const installOffer = signal<InstallPrompt | undefined>(undefined);

const { standalone } = navigator as { standalone?: boolean };

/** Apple's browsers, which alone have `standalone`, give an installed app storage of its own, empty at first. */
export const installsApart = standalone !== undefined;

export const isInstalled = signal(standalone || matchMedia('(display-mode: standalone)').matches);

/** Safari erases what a site has stored once it has gone unvisited for seven days of use, unless it is installed. */
export const isErasedAfterAWeek = computed(
  () => (installsApart || /^(?!.*(Chrome|Android)).*Safari\//.test(navigator.userAgent)) && !isInstalled.value,
);

const WELCOME = 'tilebox:welcome';
if (installsApart && isInstalled.value && localNames('tilebox:').length === 0) writeLocal(WELCOME, 'due');

/** Whether Restore is on offer: from the first start of such an app until the player takes it or declines. */
export const isWelcomeDue = signal(readLocal(WELCOME) === 'due');

export function endWelcome(): void {
  if (isWelcomeDue.value) writeLocal(WELCOME, 'done');
  isWelcomeDue.value = false;
}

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
