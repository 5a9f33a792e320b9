import { picturesOf } from '../ui/pictures.ts';
import './board.css';
import { type ComponentChildren, createContext, type JSX, type RefObject } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameEvent } from '../core/game.ts';
import { type Cell, type Size, sameCell } from '../core/grid.ts';
import type { CommonState } from '../core/level.ts';
import { secondTap } from '../ui/double-tap.ts';
import { useMarkup } from '../ui/markup.ts';
import { messages } from '../ui/messages/index.ts';
import { cellAfterKey, useCells } from './Cells.tsx';
import { type Mark, marksArt } from './marks.ts';
import { cellOf, type Drag, type InputKind, PointerTracker } from './pointer.ts';
import type { Scene } from './scene.ts';
import { type Highlights, TileLayer } from './tile-layer.ts';
import { clickAtOnce, withoutFlings } from './touch.ts';
import { useZoom, ZoomBar } from './zoom.tsx';

/** The cells that a hint or a lesson points at. The page provides them, and the board rings them. */
export const PointedCells = createContext<readonly Cell[]>([]);

/** The cells that a reason or a review sets apart. The page provides them, and the board outlines them. */
export const MarkedCells = createContext<readonly Mark[]>([]);

export interface BoardProps<State extends CommonState, Event extends GameEvent> {
  readonly scene: Scene<State, Event>;
  /** A cell was clicked, tapped, or chosen with Enter or Space. Any animation has been hurried. */
  onCell?(cell: Cell, kind: InputKind): void;
  /** The mouse or the keyboard's focus came to a cell, or left the board. */
  onHover?(cell: Cell | undefined): void;
  /** With this, a press that moves is a drag and no tap. */
  onDrag?(drag: Drag): void;
  /** A drag that stays within this many cells is a tap that slipped: `onDrag` is told to cancel, and `onCell` called. */
  readonly slip?: number;
  /**
   * The second tap of a double tap on one cell. By default a finger's counts, unless it would let go of the selected
   * cell. Say `confirms` where that is how the selection is played, and `ignored` where it would take back the first.
   */
  readonly secondTap?: 'confirms' | 'ignored';
  /** A key on a focused cell. Return true if it was used; otherwise the board and the page get it. */
  onKey?(event: KeyboardEvent, cell: Cell): boolean;
  /** The cell that is announced as selected. */
  readonly selected?: Cell;
  /** Classes for the one-cell tiles on some cells, shown while nothing moves. */
  readonly highlights?: Highlights;
  /** Receives the grid element, for `pointOn`. */
  readonly gridRef?: RefObject<HTMLDivElement | null>;
  /** SVG elements over the grid, for cells that may be stretched. */
  over?(stretch: number): string;
  /** Drawn over the grid, in its box; `var(--cell)` is the side of a cell. Only buttons take the pointer. */
  readonly children?: ComponentChildren;
}

const RIM = 0.18;
/** Up to this many cells, each tile is a layer that is drawn once. More layers would cost more than they save. */
const FEW_CELLS = 100;

/** A click this soon after another on the same cell was made before anyone could see what the first did. */
const BLIND_MS = 250;

function isEcho(cell: Cell, kind: InputKind, props: { secondTap?: string; selected?: Cell }): boolean {
  const tap = kind === 'key' ? undefined : secondTap();
  if (!tap?.isOnSameControl) return tap?.isStray ?? false;
  if (props.secondTap === 'ignored' || (kind === 'mouse' && tap.gap < BLIND_MS)) return true;
  return props.secondTap !== 'confirms' && sameCell(cell, props.selected);
}

/** An SVG layer over a board's grid, at 100 units a cell. Give it elements, or the project's own markup as `art`. */
export function Layer(props: Size & { art?: string; class?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <svg
      class={`board-layer ${props.class ?? ''}`}
      viewBox={`0 0 ${props.width * 100} ${props.height * 100}`}
      aria-hidden="true"
      dangerouslySetInnerHTML={useMarkup(props.art)}
    >
      {props.children}
    </svg>
  );
}

/** The board of every game: it fills its parent, and has the grid, the tiles, and input by pointer and keys. */
export function Board<State extends CommonState, Event extends GameEvent>(
  props: BoardProps<State, Event>,
): JSX.Element {
  const { scene, highlights, selected } = props;
  const { look, venue } = scene;
  const state = scene.state.value;
  const { width, height } = state;
  const gutter = look.gutter ?? RIM;
  const pointed = useContext(PointedCells);
  const marks = useContext(MarkedCells);
  const area = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const tiles = useRef<HTMLDivElement>(null);
  const effects = useRef<HTMLDivElement>(null);
  const ownGrid = useRef<HTMLDivElement>(null);
  const grid = props.gridRef ?? ownGrid;
  const span = { width: width + 2 * gutter, height: height + 2 * gutter };
  const zoom = useZoom(area, frame, span, venue, { columns: width, most: look.mostStretch?.(state) ?? 1 });
  const { stretch } = zoom;
  const table = look.art && picturesOf(look.art).table;
  const cells = useCells(grid, state, scene, selected);
  const [layer, setLayer] = useState<TileLayer>();
  const latest = useRef({ props, zoom });
  latest.current = { props, zoom };

  useLayoutEffect(() => {
    if (scene.stretch === stretch) return;
    scene.stretch = stretch;
    if (layer) scene.hurry();
  }, [scene, stretch]);
  useLayoutEffect(() => {
    const made = new TileLayer(tiles.current as HTMLElement, venue.allowsImages);
    const detach = scene.attach({ tiles: made, effects: effects.current as HTMLElement });
    setLayer(made);
    return () => {
      detach();
      made.sync([]);
    };
  }, [scene]);
  useLayoutEffect(() => {
    return scene.busy.subscribe((busy) => {
      layer?.element.classList.toggle('moving', busy);
      layer?.highlight(busy ? {} : { pointed, ...highlights });
    });
  });
  useLayoutEffect(() => zoom.reveal([...pointed, ...marks.flatMap(({ cells }) => cells)], gutter), [pointed, marks]);

  const pointer = useMemo(
    () =>
      new PointerTracker({
        size: () => latest.current.props.scene.state.peek(),
        press: (cell) => latest.current.props.onCell && latest.current.props.scene.dip(cell),
        hover: (cell) => latest.current.props.onHover?.(cell),
        pinch: (factor, centre, shift) => latest.current.zoom.by(factor, centre, shift),
        slip: () => latest.current.props.slip ?? 0,
        tap: (cell, kind) => isEcho(cell, kind, latest.current.props) || choose(cell, kind),
        drag(drag) {
          const { onDrag, scene } = latest.current.props;
          if (onDrag && drag.phase === 'start') scene.hurry();
          onDrag?.(drag);
          return onDrag !== undefined;
        },
      }),
    [],
  );

  function choose(cell: Cell, kind: InputKind): void {
    const { onCell, scene } = latest.current.props;
    if (onCell && scene.busy.peek()) scene.hurry();
    onCell?.(cell, kind);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const cell = cellOf(event.target);
    if (!cell || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const next = cellAfterKey(event.key, cell, state);
    if (props.onKey?.(event, cell)) event.preventDefault();
    else if (next) {
      event.preventDefault();
      focusCell(grid.current, next);
    } else if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      choose(cell, 'key');
    }
  }

  function onFocusIn(event: FocusEvent): void {
    const cell = cellOf(event.target);
    if (!cell) return;
    cells.visit(cell);
    if ((event.target as Element).matches(':focus-visible')) props.onHover?.(cell);
  }

  const [backdrop, foreground] = useMemo(
    () => [look.backdrop?.(state, venue, stretch), look.foreground?.(state)],
    [look, state, stretch, venue.locale()],
  );

  return (
    <div class="board-area" ref={area}>
      <div
        class={`board-frame ${zoom.isZoomed ? 'zoomed' : ''}`}
        ref={frame}
        {...withoutFlings}
        onTouchEnd={(event) => clickAtOnce(event, scene.busy)}
      >
        <div
          class="board"
          part="board"
          style={{
            '--cell': `${zoom.cell}px`,
            '--stretch': stretch,
            '--columns': width,
            '--rows': height,
            '--gutter': gutter,
          }}
        >
          {table && <div class="board-table" style={{ background: table }} />}
          <div class="board-inner">
            {backdrop && <Layer width={width * stretch} height={height} art={backdrop} />}
            <div
              class="board-tiles"
              data-clips={look.clips}
              data-few={width * height <= FEW_CELLS}
              ref={tiles}
              aria-hidden="true"
            />
            {foreground && <Layer width={width} height={height} art={foreground} />}
            {/* biome-ignore lint/a11y/useSemanticElements: a board is an ARIA grid laid out by CSS, not a table */}
            <div
              class="board-grid"
              role="grid"
              aria-label={messages(venue)('board.name')}
              ref={grid}
              data-repeats
              onClick={pointer.click}
              onKeyDown={onKeyDown}
              onFocusIn={onFocusIn}
              onFocusOut={(event) => cellOf(event.relatedTarget) || props.onHover?.(undefined)}
              onPointerDown={pointer.down}
              onPointerMove={pointer.move}
              onPointerUp={pointer.up}
              onPointerCancel={pointer.up}
              onPointerLeave={pointer.leave}
            >
              {cells.rows}
            </div>
            <div class="board-over">
              {marks.length > 0 && (
                <Layer class="marks" width={width} height={height} art={marksArt(marks, state, 1)} />
              )}
              {pointed.map(({ x, y }) => (
                <div class="pointer-ring" key={`${x},${y}`} style={{ translate: `${x * 100}% ${y * 100}%` }} />
              ))}
              {props.over && <Layer width={width * stretch} height={height} art={props.over(stretch)} />}
              {props.children}
            </div>
            <div class="board-effects" ref={effects} aria-hidden="true" />
          </div>
        </div>
      </div>
      {zoom.isOffered && <ZoomBar zoom={zoom} venue={venue} />}
    </div>
  );
}

/** Moves the keyboard's focus to a cell of the board inside `parent`. */
export function focusCell(parent: Element | null, { x, y }: Cell): void {
  parent?.querySelector<HTMLElement>(`[role="gridcell"][data-x="${x}"][data-y="${y}"]`)?.focus();
}
