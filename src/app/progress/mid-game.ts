import { signal } from '@preact/signals';

/** Whether a game that has not ended is on show. What can wait is not said until it has. */
export const isMidGame = signal(false);
