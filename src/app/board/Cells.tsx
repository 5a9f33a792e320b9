import { Component, type JSX } from 'preact';
import { type Cell, type Size, sameCell } from '../../core/grid.ts';
import { t } from '../shell/messages/index.ts';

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

interface GridCellProps extends Cell {
  readonly name: string;
  readonly isCursor: boolean;
  readonly selected: boolean;
}

/** A class, so that the hundreds of cells that a move leaves alone are skipped. */
class GridCell extends Component<GridCellProps> {
  override shouldComponentUpdate(next: GridCellProps): boolean {
    const { name, isCursor, selected } = this.props;
    return next.name !== name || next.isCursor !== isCursor || next.selected !== selected;
  }

  override render({ x, y, name, isCursor, selected }: GridCellProps): JSX.Element {
    return (
      // biome-ignore lint/a11y/useSemanticElements: a board is an ARIA grid laid out by CSS, not a table
      <div
        role="gridcell"
        data-x={x}
        data-y={y}
        tabIndex={isCursor ? 0 : -1}
        aria-selected={selected || undefined}
        aria-label={t('board.cell', { name, row: String(y + 1), column: String(x + 1) })}
      />
    );
  }
}

export interface CellsProps extends Size {
  /** The spoken name of each cell, row by row. */
  readonly names: readonly string[];
  readonly cursor: Cell;
  readonly selected?: Cell;
}

/** The rows of cells, which stay in place while tiles move under them. */
export function Cells({ width, height, names, cursor, selected }: CellsProps): JSX.Element {
  return (
    <>
      {Array.from({ length: height }, (_, y) => (
        // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: the cells take the focus
        <div role="row" key={y}>
          {Array.from({ length: width }, (_, x) => (
            <GridCell
              key={x}
              x={x}
              y={y}
              name={names[y * width + x]}
              isCursor={sameCell(cursor, { x, y })}
              selected={sameCell(selected, { x, y })}
            />
          ))}
        </div>
      ))}
    </>
  );
}
