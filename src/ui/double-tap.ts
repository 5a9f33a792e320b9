// Many people double-click everything, and a double tap must do what one does. So the click of a second tap is dropped,
// on the control that had the first and on whatever has taken its place, unless that control is marked `data-repeats`.

/** A finger's second tap comes this soon and this near. For a mouse, the system says what a double click is. */
const SOON_MS = 350;
const NEAR_PX = 30;
const CONTROLS = 'button, a, summary, [role="gridcell"]';

/** A press that comes hard upon a tap. */
export interface SecondTap {
  /** Whether it is to do nothing. */
  readonly isStray: boolean;
  readonly isOnSameControl: boolean;
  /** Milliseconds since the first was let go. */
  readonly gap: number;
}

interface Press {
  readonly event: MouseEvent;
  readonly control: Element;
  /** The control, or the group of them, on which every tap counts. */
  readonly repeater: Element | null;
}

let press: Press | undefined;
let lastTap: (Press & { readonly ended: number }) | undefined;
let second: SecondTap | undefined;

/** What is known of the latest press, if it is the second of a double tap. */
export const secondTap = (): SecondTap | undefined => second;

function judge({ event, control, repeater }: Press): SecondTap | undefined {
  if (!lastTap) return undefined;
  const { clientX: x, clientY: y } = lastTap.event;
  const gap = event.timeStamp - lastTap.ended;
  const isNear =
    event.type === 'mousedown' ? event.detail > 1 : Math.hypot(event.clientX - x, event.clientY - y) < NEAR_PX;
  if (!isNear || (gap > SOON_MS && event.detail !== 2)) return undefined;
  const isOnSameControl = control === lastTap.control;
  const underFirst = (control.getRootNode() as Document).elementFromPoint(x, y);
  const isOnNeighbour = !isOnSameControl && lastTap.control.contains(underFirst);
  // A board may move as its game ends, and the cell that comes under the finger was not aimed at.
  const counts = isOnNeighbour || (isOnSameControl && repeater !== null && repeater === lastTap.repeater);
  return { isStray: !counts, isOnSameControl, gap };
}

function notePress(event: MouseEvent): void {
  const target = event.target as Element;
  const control = target.closest('label') ?? target.closest(CONTROLS) ?? target;
  press = { event, control, repeater: target.closest('[data-repeats]') };
  second = judge(press);
  if (!second?.isStray) lastTap = undefined;
}

/** Guards every control inside a page or a shadow root. Drags, keys and assistive tools are never held back. */
export function guardDoubleTaps(root: EventTarget): void {
  let isMouse = true;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => root.addEventListener(type, listener as EventListener, true);
  listen('pointerdown', (event) => {
    isMouse = event.pointerType === 'mouse';
    if (!isMouse) notePress(event);
  });
  listen('mousedown', (event) => {
    if (isMouse) notePress(event);
    // It would move the focus, open a list or select text.
    if (second?.isStray && !second.isOnSameControl) event.preventDefault();
  });
  listen('click', (event) => {
    if (!press || event.detail === 0) return;
    if (second?.isStray) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else lastTap = { ...press, ended: event.timeStamp };
    press = undefined;
  });
}
