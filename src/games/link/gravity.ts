import { type Board, EMPTY, STONE } from './state.ts';

/** The runs of cells within which tiles slide, each from its floor upwards. Stones belong to none. */
export function lanesOf({ width, height, cells, gravity }: Board): number[][] {
  if (gravity === 'none') return [];
  const sideways = /left|right|-x/.test(gravity);
  const [lines, length] = sideways ? [height, width] : [width, height];
  const half = gravity.includes('-') ? length >> 1 : 0;
  const lanes: number[][] = [];
  const addLanes = (run: number[], floorIsLast: boolean): void => {
    lanes.push([]);
    for (const index of floorIsLast ? run.reverse() : run) {
      if (cells[index] === STONE) lanes.push([]);
      else lanes[lanes.length - 1].push(index);
    }
  };
  const laterHalfFallsOn = /down|right|apart/.test(gravity);
  for (let line = 0; line < lines; line++) {
    const run: number[] = [];
    for (let step = 0; step < length; step++) run.push(sideways ? line * width + step : step * width + line);
    addLanes(run.slice(0, half), !laterHalfFallsOn);
    addLanes(run.slice(half), laterHalfFallsOn);
  }
  return lanes;
}

/** For each cell, the cell whose content it holds once the tiles have come to rest. */
export function settledSources(board: Board): number[] {
  const sources = board.cells.map((_, index) => index);
  for (const lane of lanesOf(board)) {
    let filled = 0;
    for (const index of lane) {
      if (board.cells[index] === EMPTY) continue;
      const target = lane[filled++];
      sources[index] = sources[target];
      sources[target] = index;
    }
  }
  return sources;
}

/** The cells once the tiles have come to rest. */
export const settledCells = (board: Board): number[] => settledSources(board).map((source) => board.cells[source]);
