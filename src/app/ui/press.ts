import { reducedMotion } from './preferences.ts';

/** Dips a button as a finger lands on it. Browsers hold `:active` back until they know a touch is no scroll. */
export function showPresses(): void {
  addEventListener('pointerdown', ({ target, pointerType }) => {
    if (pointerType === 'mouse' || reducedMotion.peek()) return;
    (target as Element).closest('button:enabled, a.button')?.animate({ scale: [0.94, 0.94, 1] }, 220);
  });
}
