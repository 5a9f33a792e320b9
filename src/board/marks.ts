import type { Cell, Size } from '../core/grid.ts';

/**
 * Cells that the board sets apart. For `focus` and `fault` it dims all others. `worse` and `better` are a move that was
 * played and the one to play in its place, and carry a cross and a tick, so that they differ without colour.
 */
export interface Mark {
  readonly kind: 'focus' | 'fault' | 'worse' | 'better';
  readonly cells: readonly Cell[];
}

const SIGNS: Partial<Record<Mark['kind'], string>> = { worse: 'M-5-5 5 5M5-5-5 5', better: 'M-7 1l5 5 9-11' };

/** Draws on the lines between cells, and so covers no tile. `wide` is the width of a cell. */
function markArt({ kind, cells }: Mark, wide: number): string {
  const own = new Set(cells.map(({ x, y }) => `${x},${y}`));
  const lacks = (x: number, y: number): boolean => !own.has(`${x},${y}`);
  const edges = cells.flatMap(({ x, y }) => [
    lacks(x, y - 1) ? `M${x * wide} ${y * 100}h${wide}` : '',
    lacks(x, y + 1) ? `M${x * wide} ${y * 100 + 100}h${wide}` : '',
    lacks(x - 1, y) ? `M${x * wide} ${y * 100}v100` : '',
    lacks(x + 1, y) ? `M${x * wide + wide} ${y * 100}v100` : '',
  ]);
  // The two moves may share a cell, so their signs stand at opposite corners.
  const side = kind === 'worse' ? -1 : 1;
  const inOrder = cells.toSorted((a, b) => side * (b.y - a.y || b.x - a.x));
  const isApart = cells.length === 2 && Math.abs(cells[0].x - cells[1].x) + Math.abs(cells[0].y - cells[1].y) > 1;
  const signs = inOrder.slice(0, SIGNS[kind] ? 1 + Number(isApart) : 0).map(({ x, y }) => {
    const [left, top] = [(x + (side + 1) / 2) * wide, (y + (side + 1) / 2) * 100];
    return `<g class="sign" transform="translate(${left} ${top})"><circle r="17"/><path d="${SIGNS[kind]}"/></g>`;
  });
  const outline = `<path class="edge" d="${edges.join('')}"/><path class="line" d="${edges.join('')}"/>`;
  return `<g class="mark ${kind}" data-mark="${kind}" data-cells="${[...own].join(' ')}">${outline}${signs.join('')}</g>`;
}

/** SVG elements for the marks of a board whose cells are `stretch` times as wide as high. */
export function marksArt(marks: readonly Mark[], { width, height }: Size, stretch: number): string {
  const wide = 100 * stretch;
  const shown = marks.filter(({ cells }) => cells.length > 0);
  const lit = new Set(
    shown.flatMap(({ cells }) => cells.map(({ x, y }) => `M${x * wide} ${y * 100}h${wide}v100h-${wide}z`)),
  );
  const dims = shown.some(({ kind }) => !SIGNS[kind]);
  const shade = dims ? `<path class="shade" d="M0 0H${width * wide}V${height * 100}H0z${[...lit].join('')}"/>` : '';
  return shade + shown.map((mark) => markArt(mark, wide)).join('');
}
