import { signal } from '@preact/signals';
import { PREFERENCES, watchChanges } from './changes.ts';

/** Whether the browser has promised not to clear the app's storage when it runs short of space. */
export const isPersistent = signal(false);

export async function checkPersistence(): Promise<void> {
  isPersistent.value = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

export async function askForPersistence(): Promise<void> {
  isPersistent.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** Asks once the player has done something worth keeping, since some browsers put the question to them. */
export function askWhenWorthKeeping(): void {
  const stop = watchChanges((collection, _keys, isFromElsewhere) => {
    if (isFromElsewhere || collection === PREFERENCES || navigator.userActivation?.hasBeenActive === false) return;
    stop();
    void askForPersistence();
  });
}
