import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell, Size } from '../core/grid.ts';
import { IconButton } from '../ui/Button.tsx';
import { messages } from '../ui/messages/index.ts';
import type { Venue } from '../ui/venue.ts';

const LARGEST_CELL = 104;
/** Under this a finger cannot pick a cell, so the zoom buttons appear. */
const SMALLEST_CELL = 24;
const LARGEST_ZOOMED_CELL = 64;
const ZOOM_BAR_PX = 40;
const ZOOM_STEP = 1.5;

export interface Zoom {
  /** The height of a cell in pixels; 0 until the frame is measured. */
  readonly cell: number;
  /** How many times as wide a cell is. */
  readonly stretch: number;
  /** Whether the board needs the zoom buttons. */
  readonly isOffered: boolean;
  readonly isZoomed: boolean;
  /** Zooms around a point of the viewport, by default the middle, and then pans by `shift` pixels. */
  by(factor: number, centre?: Cell, shift?: Cell): void;
  /** Brings these cells into the middle of a zoomed view, zooming out as far as that takes. */
  reveal(cells: readonly Cell[], gutter: number): void;
}

/** Fits `span` cells into `area`, and zooms them inside the scrolling `frame`. Spare width widens the columns. */
export function useZoom(
  area: RefObject<HTMLElement | null>,
  frame: RefObject<HTMLElement | null>,
  span: Size,
  venue: Venue,
  widening: { readonly columns: number; readonly most: number },
): Zoom {
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  const [zoomed, setZoomed] = useState(0);
  const scrollTo = useRef<ScrollToOptions | undefined>(undefined);

  useLayoutEffect(() => {
    const element = area.current as HTMLElement;
    const measure = (): void => setRoom({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [area]);
  useLayoutEffect(() => setZoomed(0), [span.width, span.height]);
  useLayoutEffect(() => {
    if (scrollTo.current) frame.current?.scrollTo(scrollTo.current);
    scrollTo.current = undefined;
  });

  const fitInto = (height: number): number => Math.min(room.width / span.width, height / span.height, LARGEST_CELL);
  const isOffered = room.width > 0 && fitInto(room.height) < SMALLEST_CELL;
  const fitted = Math.max(0, Math.floor(fitInto(room.height - (isOffered ? ZOOM_BAR_PX : 0))));
  const cell = Math.max(fitted, zoomed);
  // In tenths, as each change draws every tile anew.
  const spare = fitted > 0 ? (room.width / fitted - span.width) / widening.columns : 0;
  const stretch = Math.max(1, Math.min(widening.most, Math.floor(10 + 10 * spare) / 10));

  function by(factor: number, centre?: Cell, shift: Cell = { x: 0, y: 0 }): void {
    const element = frame.current;
    const board = element?.firstElementChild?.getBoundingClientRect();
    if (!element || !board) return;
    const next = Math.max(fitted, Math.min(cell * factor, LARGEST_ZOOMED_CELL));
    const box = element.getBoundingClientRect();
    const { x, y } = centre ?? { x: box.left + box.width / 2, y: box.top + box.height / 2 };
    const target = {
      left: ((x - shift.x - board.left) * next) / cell - (x - box.left),
      top: ((y - shift.y - board.top) * next) / cell - (y - box.top),
    };
    if (next === cell) element.scrollTo(target);
    else scrollTo.current = target;
    setZoomed(next > fitted ? next : 0);
  }

  function reveal(cells: readonly Cell[], gutter: number): void {
    const element = frame.current;
    if (!element || cell === fitted || cells.length === 0) return;
    const [across, down] = (['x', 'y'] as const).map((axis) => {
      const places = cells.map((each) => each[axis]);
      const [least, most] = [Math.min(...places), Math.max(...places) + 1];
      const scale = axis === 'x' ? stretch : 1;
      return { middle: ((least + most) / 2) * scale + gutter, length: (most - least) * scale + 2 * gutter };
    });
    const { clientWidth, clientHeight } = element;
    const next = Math.max(fitted, Math.min(cell, clientWidth / across.length, clientHeight / down.length));
    const target = { left: across.middle * next - clientWidth / 2, top: down.middle * next - clientHeight / 2 };
    if (next === cell)
      element.scrollTo({ ...target, behavior: venue.preferences.reducedMotion.peek() ? 'instant' : 'smooth' });
    else scrollTo.current = target;
    setZoomed(next > fitted ? next : 0);
  }

  return { cell, stretch, isOffered: isOffered || cell > fitted, isZoomed: cell > fitted, by, reveal };
}

const PANS = [
  ['left', 1, 0],
  ['up', 0, 1],
  ['down', 0, -1],
  ['right', -1, 0],
] as const;

export function ZoomBar({ zoom, venue }: { zoom: Zoom; venue: Venue }): JSX.Element {
  const t = messages(venue);
  const stride = zoom.cell * 4;
  return (
    <div class="zoom-bar">
      <IconButton
        icon="minus"
        label={t('board.zoom-out')}
        disabled={!zoom.isZoomed}
        onClick={() => zoom.by(1 / ZOOM_STEP)}
      />
      <IconButton icon="plus" label={t('board.zoom-in')} onClick={() => zoom.by(ZOOM_STEP)} />
      {zoom.isZoomed &&
        PANS.map(([way, x, y]) => (
          <IconButton
            key={way}
            icon={way}
            label={t(`board.pan-${way}`)}
            onClick={() => zoom.by(1, undefined, { x: x * stride, y: y * stride })}
          />
        ))}
    </div>
  );
}
