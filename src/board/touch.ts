// What a browser makes of a finger where nothing scrolls, and what a board does about it.
import type { ReadonlySignal } from '@preact/signals';
import { options } from 'preact';
import { afterFrame } from '../ui/after-frame.ts';
import { DRAG_AFTER_PX, distanceOf, SLIP_PX } from './pointer.ts';

let landing: PointerEvent | undefined;
/** An event in a shadow root forgets its target once it is over. */
let landedOn: EventTarget | null = null;

/**
 * Handlers for an area with `touch-action: none`. Chromium takes a flick for a fling even there, and spends the next
 * tap on stopping it. A finger that has only trembled is left alone, or it would lose its click.
 */
export const withoutFlings = {
  onPointerDownCapture(event: PointerEvent): void {
    landing = getComputedStyle(event.currentTarget as Element).touchAction === 'none' ? event : undefined;
    landedOn = event.target;
  },
  onTouchMove(event: TouchEvent): void {
    if (event.cancelable && landing && distanceOf(event.touches[0], landing) > SLIP_PX) event.preventDefault();
  },
};

/** If the act sets tiles moving, they have the next frame to themselves, and the score and the tools follow. */
function tilesFirst(isMoving: ReadonlySignal<boolean>, act: () => void): void {
  options.debounceRendering = (render) => queueMicrotask(() => (isMoving.peek() ? afterFrame(render) : render()));
  act();
  options.debounceRendering = undefined;
}

/**
 * Clicks as a finger lifts from an area that is `withoutFlings`. The browser's own click comes a frame later, after
 * a mouse's events. That is still waited for where it has to bring the focus here, or take its ring away.
 */
export function clickAtOnce(event: TouchEvent, isMoving: ReadonlySignal<boolean>): void {
  const [finger] = event.changedTouches;
  const area = event.currentTarget as Element;
  if (!landing?.isPrimary || event.touches.length > 0 || distanceOf(finger, landing) > DRAG_AFTER_PX) return;
  if (!event.cancelable || !area.querySelector(':focus:not(:focus-visible)')) return;
  event.preventDefault();
  const { clientX, clientY } = finger;
  const click = new MouseEvent('click', {
    bubbles: true,
    cancelable: true,
    composed: true,
    detail: 1,
    clientX,
    clientY,
  });
  tilesFirst(isMoving, () => landedOn?.dispatchEvent(click));
}
