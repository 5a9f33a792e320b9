import { effect } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Cell, cellAt, type Size } from '../core/grid.ts';
import { afterFrame } from '../ui/after-frame.ts';
import { messages } from '../ui/messages/index.ts';
import type { Venue } from '../ui/venue.ts';
import { cellOf } from './pointer.ts';

/** Where the arrow and paging keys take the focus. */
export function cellAfterKey(key: string, { x, y }: Cell, { width, height }: Size): Cell | undefined {
  const targets: Record<string, Cell | undefined> = {
    ArrowLeft: { x: Math.max(x - 1, 0), y },
    ArrowRight: { x: Math.min(x + 1, width - 1), y },
    ArrowUp: { x, y: Math.max(y - 1, 0) },
    ArrowDown: { x, y: Math.min(y + 1, height - 1) },
    Home: { x: 0, y },
    End: { x: width - 1, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: height - 1 },
  };
  return targets[key];
}

const CURSOR = '[role="gridcell"][tabindex="0"]';

const elementAt = (grid: Element | null, { x, y }: Cell): Element | undefined => grid?.children[y]?.children[x];

function rowsOf({ width, height }: Size): JSX.Element[] {
  return Array.from({ length: height }, (_, y) => (
    // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: the cells take the focus
    <div role="row" key={y}>
      {Array.from({ length: width }, (_, x) => (
        // biome-ignore lint/a11y/useSemanticElements: a board is an ARIA grid laid out by CSS, not a table
        <div role="gridcell" key={x} data-x={x} data-y={y} tabIndex={-1} />
      ))}
    </div>
  ));
}

export interface Cells {
  readonly rows: JSX.Element;
  /** Makes a cell the one that Tab comes back to, and brings its name up to date. */
  visit(cell: Cell): void;
}

/**
 * The rows of a grid element's cells, which stay in place while tiles move under them. Their attributes are set
 * outside Preact, so that neither a move nor the focus renders hundreds of cells.
 */
export function useCells<State extends Size>(
  grid: RefObject<HTMLElement | null>,
  state: State,
  { look, venue }: { look: { cellName(state: State, cell: Cell, venue: Venue): string }; venue: Venue },
  selected?: Cell,
): Cells {
  const { width, height } = state;
  const t = messages(venue);

  function name(cell: Cell): void {
    const place = { row: String(cell.y + 1), column: String(cell.x + 1) };
    const label = t('board.cell', { name: look.cellName(state, cell, venue), ...place });
    const element = elementAt(grid.current, cell);
    if (element?.getAttribute('aria-label') !== label) element?.setAttribute('aria-label', label);
  }

  function visit(cell: Cell): void {
    grid.current?.querySelector(CURSOR)?.setAttribute('tabindex', '-1');
    elementAt(grid.current, cell)?.setAttribute('tabindex', '0');
    name(cell);
  }

  useLayoutEffect(() => {
    let stopNaming: (() => void) | undefined;
    const nameAll = (): void => {
      // An effect, so that the names follow the language.
      stopNaming = effect(() => {
        for (let index = 0; index < width * height; index++) name(cellAt(state, index));
      });
    };
    const isNew = !elementAt(grid.current, { x: width - 1, y: height - 1 })?.hasAttribute('aria-label');
    visit(cellOf(grid.current?.querySelector(CURSOR) ?? null) ?? { x: 0, y: 0 });
    // Only the cell with the focus is being read, so the others can wait until the move is on screen.
    const callOff = isNew ? nameAll() : afterFrame(nameAll);
    return () => {
      callOff?.();
      stopNaming?.();
    };
  }, [look, state]);

  useLayoutEffect(() => {
    const element = selected && elementAt(grid.current, selected);
    element?.setAttribute('aria-selected', 'true');
    return () => element?.removeAttribute('aria-selected');
  }, [selected?.x, selected?.y]);

  return { rows: useMemo(() => <>{rowsOf({ width, height })}</>, [width, height]), visit };
}
