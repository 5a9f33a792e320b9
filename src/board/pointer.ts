import { type Cell, isInside, type Size, sameCell } from '../core/grid.ts';

/** How a cell was chosen. */
export type InputKind = 'mouse' | 'touch' | 'key';

/** A drag that began on the grid. */
export interface Drag {
  readonly phase: 'start' | 'move' | 'end' | 'cancel';
  /** The cell that was pressed. */
  readonly from: Cell;
  /** Where the pointer is, in cells and fractions of cells; it may be outside the grid. */
  readonly point: Cell;
  /** How far it has come, in cells. */
  readonly dx: number;
  readonly dy: number;
  readonly event: PointerEvent;
}

export interface PointerHandlers {
  size(): Size;
  press(cell: Cell): void;
  hover(cell: Cell | undefined): void;
  /** Returns whether the board has drags at all. */
  drag(drag: Drag): boolean;
  /** A drag that stays within this many cells is called off, and is a tap. */
  slip(): number;
  tap(cell: Cell, kind: InputKind): void;
  /** Two fingers spread by a factor, and moved by some pixels, around a point of the viewport. */
  pinch(factor: number, centre: Cell, shift: Cell): void;
}

export const DRAG_AFTER_PX = 6;
/** A click that slips this far over the edge of a cell is still on it. */
export const SLIP_PX = 12;

export const distanceOf = (a: MouseEvent | Touch, b: MouseEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** A point of the viewport in cells and fractions of cells of a grid element. */
export function pointOn(grid: Element, size: Size, event: { clientX: number; clientY: number }): Cell {
  const box = grid.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width) * size.width,
    y: ((event.clientY - box.top) / box.height) * size.height,
  };
}

export function cellOf(target: EventTarget | null): Cell | undefined {
  const { x, y } = (target as HTMLElement | null)?.dataset ?? {};
  return x && y ? { x: Number(x), y: Number(y) } : undefined;
}

function span([a, b]: PointerEvent[]): { centre: Cell; distance: number } {
  return {
    centre: { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 },
    distance: distanceOf(a, b) || 1,
  };
}

interface Press {
  readonly event: PointerEvent;
  readonly cell: Cell;
  dragging: boolean;
  /** The furthest that it has come, in cells. */
  reach: number;
}

/** Tells taps, hovers, drags and pinches apart. A tap is a `click`, which assistive tools send too. */
export class PointerTracker {
  /** What the last press was made with. */
  #kind: InputKind = 'mouse';
  readonly #down = new Map<number, PointerEvent>();
  #press: Press | undefined;
  #lastPress: Press | undefined;
  #gestured = false;
  #hovered: Cell | undefined;

  readonly #handlers: PointerHandlers;

  constructor(handlers: PointerHandlers) {
    this.#handlers = handlers;
  }

  readonly click = (event: MouseEvent): void => {
    const pressed = this.#lastPress;
    const cell =
      cellOf(event.target) ?? (pressed && distanceOf(event, pressed.event) <= SLIP_PX ? pressed.cell : undefined);
    if (cell && event.detail === 0) this.#handlers.tap(cell, 'key');
    // A drag or a pinch may end in a click too.
    else if (cell && !this.#gestured) this.#handlers.tap(cell, this.#kind);
  };

  readonly down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, event);
    this.#finish(event, 'cancel');
    this.#gestured = this.#down.size > 1;
    this.#kind = event.pointerType === 'mouse' ? 'mouse' : 'touch';
    const cell = cellOf(event.target);
    if (this.#gestured || !cell) return;
    this.#press = { event, cell, dragging: false, reach: 0 };
    this.#handlers.press(cell);
  };

  readonly move = (event: PointerEvent): void => {
    if (this.#down.size === 2 && this.#down.has(event.pointerId)) {
      const before = span([...this.#down.values()]);
      const { centre, distance } = span([...this.#down.set(event.pointerId, event).values()]);
      const shift = { x: centre.x - before.centre.x, y: centre.y - before.centre.y };
      this.#handlers.pinch(distance / before.distance, centre, shift);
      return;
    }
    if (this.#down.has(event.pointerId)) this.#down.set(event.pointerId, event);
    if (event.pointerType === 'mouse') this.#hover(cellOf(event.target));
    const press = this.#press;
    if (press?.event.pointerId !== event.pointerId) return;
    if (event.buttons === 0 && event.pointerType === 'mouse') this.up(event);
    else if (press.dragging) this.#report(event, 'move');
    else if (distanceOf(event, press.event) > DRAG_AFTER_PX) {
      press.dragging = this.#report(event, 'start');
      this.#gestured = press.dragging;
      if (!press.dragging) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#report(event, 'move');
    }
  };

  readonly up = (event: PointerEvent): void => {
    this.#down.delete(event.pointerId);
    this.#finish(event, event.type === 'pointercancel' ? 'cancel' : 'end');
  };

  readonly leave = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') this.#hover(undefined);
  };

  #hover(cell: Cell | undefined): void {
    if (sameCell(cell, this.#hovered)) return;
    this.#hovered = cell;
    this.#handlers.hover(cell && isInside(this.#handlers.size(), cell) ? cell : undefined);
  }

  #finish(event: PointerEvent, phase: Drag['phase']): void {
    const press = this.#press;
    const hasSlipped = press?.dragging && phase === 'end' && press.reach < this.#handlers.slip();
    if (press?.dragging) this.#report(event, hasSlipped ? 'cancel' : phase);
    this.#lastPress = press;
    this.#press = undefined;
    if (hasSlipped) this.#handlers.tap(press.cell, this.#kind);
  }

  #report(event: PointerEvent, phase: Drag['phase']): boolean {
    if (!this.#press) return false;
    const [grid, size] = [event.currentTarget as Element, this.#handlers.size()];
    const start = pointOn(grid, size, this.#press.event);
    const point = pointOn(grid, size, event);
    const [dx, dy] = [point.x - start.x, point.y - start.y];
    this.#press.reach = Math.max(this.#press.reach, Math.hypot(dx, dy));
    return this.#handlers.drag({ phase, from: this.#press.cell, point, dx, dy, event });
  }
}
