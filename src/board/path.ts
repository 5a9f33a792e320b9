import type { Cell } from '../core/grid.ts';

/** SVG elements for a line through the middles of cells, with a dot where it ends. */
export function pathThrough(cells: readonly Cell[]): string {
  const points = cells.map(({ x, y }) => `${x * 100 + 50} ${y * 100 + 50}`);
  const line = `<path d="M${points.join('L')}h0"/>`;
  const end = `<path d="M${points.at(-1)}h0"/>`;
  return cells.length > 0 ? `<g class="drawn-path">${line}${end}${line}${end}</g>` : '';
}
