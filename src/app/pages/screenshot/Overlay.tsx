import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellAfterKey } from '../../../board/Cells.tsx';
import { cellAt, indexOf, type Size } from '../../../core/grid.ts';
import type { Area } from '../../../import/screenshot/raster.ts';
import { NOTHING } from '../../../import/screenshot/spelling.ts';
import { t } from './messages/index.ts';
import type { Reading } from './reading.ts';

/** The most pixels along a side that are drawn. */
const SHOWN_SIDE = 1600;

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

/** The style that lays an area of a picture over the part of it that is shown. */
const placed = (area: Area, shown: Area): Record<string, string> => ({
  left: percent(area.x - shown.x, shown.width),
  top: percent(area.y - shown.y, shown.height),
  width: percent(area.width, shown.width),
  height: percent(area.height, shown.height),
});

/** A part of a picture, as large as fits, with something laid over it. */
export function Shown(props: { picture: ImageBitmap; area?: Area; children?: ComponentChildren }): JSX.Element {
  const { picture, children } = props;
  const { x, y, width, height } = props.area ?? { x: 0, y: 0, width: picture.width, height: picture.height };
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const scale = Math.min(1, SHOWN_SIDE / Math.max(width, height));
    const sized = Object.assign(canvas.current as HTMLCanvasElement, { width: width * scale, height: height * scale });
    sized.getContext('2d')?.drawImage(picture, x, y, width, height, 0, 0, sized.width, sized.height);
  }, [picture, x, y, width, height]);
  return (
    <div class="workbench-board shot-room" style={{ '--tallness': height / width }}>
      <div class="shot" style={{ '--shape': width / height }}>
        <canvas ref={canvas} />
        {children}
      </div>
    </div>
  );
}

interface CellsProps {
  readonly picture: ImageBitmap;
  readonly reading: Reading;
  readonly chosen?: number;
  /** The short sign of a cell's meaning, and its name. */
  signOf(cell: string): ComponentChildren;
  nameOf(cell: string): string;
  onChoose(at: number): void;
}

/** The board's part of the picture, with what each cell was read as. Those like the chosen one stand out. */
export function ReadCells({ picture, reading, chosen, signOf, nameOf, onChoose }: CellsProps): JSX.Element {
  const { area, width, height, cells, game } = reading;
  const margin = (0.3 * area.width) / width;
  const shown = {
    x: area.x - margin,
    y: area.y - margin,
    width: area.width + 2 * margin,
    height: area.height + 2 * margin,
  };
  const doubts = new Set(reading.doubts);
  function onKey(event: KeyboardEvent, at: number): void {
    const next = cellAfterKey(event.key, cellAt(reading, at), reading);
    if (!next) return;
    event.preventDefault();
    onChoose(indexOf(reading, next));
    (event.target as Element).parentElement?.querySelectorAll('button')[indexOf(reading, next)].focus();
  }
  return (
    <Shown picture={picture} area={shown}>
      <div class="shot-cells" style={{ ...placed(area, shown), '--columns': width, '--rows': height }}>
        {cells.map((cell, at) => (
          <button
            key={at}
            type="button"
            class={chosen !== undefined && cell !== cells[chosen] ? 'unlike' : ''}
            data-cell={cell}
            data-doubt={doubts.has(at) || undefined}
            aria-pressed={at === chosen}
            aria-label={t(doubts.has(at) ? 'cell.doubted' : 'cell.read', {
              name: nameOf(cell),
              row: cellAt(reading, at).y + 1,
              column: (at % width) + 1,
            })}
            tabIndex={at === (chosen ?? 0) ? 0 : -1}
            onClick={() => onChoose(at)}
            onKeyDown={(event) => onKey(event, at)}
          >
            {cell !== NOTHING[game] && <span>{signOf(cell)}</span>}
          </button>
        ))}
      </div>
    </Shown>
  );
}

/** A grid that the player lays on the picture. */
export interface Outline extends Size {
  readonly area: Area;
}

const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;
const ARROWS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LEAST_SIDE = 16;

/** The start and the length of a span, one of whose ends has moved. */
function withEnd(start: number, length: number, isFar: boolean, by: number, limit: number): [number, number] {
  const within = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
  if (isFar) return [start, within(length + by, LEAST_SIDE, limit - start)];
  const moved = within(start + by, 0, start + length - LEAST_SIDE);
  return [moved, start + length - moved];
}

/** The whole picture under a grid whose corners can be dragged, or moved with the arrow keys. */
export function GridHandles(props: {
  picture: ImageBitmap;
  outline: Outline;
  onChange(outline: Outline): void;
}): JSX.Element {
  const { picture, outline, onChange } = props;
  const whole = { x: 0, y: 0, width: picture.width, height: picture.height };
  const grip = useRef<{ x: number; y: number; area: Area; scale: number }>(undefined);
  function move(area: Area, corner: number, dx: number, dy: number): void {
    const [x, width] = withEnd(area.x, area.width, corner % 2 === 1, dx, whole.width);
    const [y, height] = withEnd(area.y, area.height, corner > 1, dy, whole.height);
    onChange({ ...outline, area: { x, y, width, height } });
  }
  return (
    <Shown picture={picture}>
      <div
        class="shot-grid"
        style={{ ...placed(outline.area, whole), '--columns': outline.width, '--rows': outline.height }}
      >
        {CORNERS.map((name, corner) => (
          <button
            key={name}
            type="button"
            data-corner={name}
            aria-label={t(`corner.${name}`)}
            onPointerDown={({ currentTarget, pointerId, clientX: x, clientY: y }) => {
              currentTarget.setPointerCapture(pointerId);
              const scale = whole.width / (currentTarget.closest('.shot') as Element).clientWidth;
              grip.current = { x, y, area: outline.area, scale };
            }}
            onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
              if (!grip.current || !currentTarget.hasPointerCapture(pointerId)) return;
              const { x, y, area, scale } = grip.current;
              move(area, corner, (clientX - x) * scale, (clientY - y) * scale);
            }}
            onKeyDown={(event) => {
              const [dx, dy] = ARROWS[event.key] ?? [];
              if (dx === undefined || dy === undefined) return;
              event.preventDefault();
              const step = whole.width / (event.shiftKey ? 40 : 400);
              move(outline.area, corner, dx * step, dy * step);
            }}
          />
        ))}
      </div>
    </Shown>
  );
}
