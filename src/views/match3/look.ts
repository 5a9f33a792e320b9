import type { BoardLook } from '../../board/look.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import { jellyOf, tileOf } from '../../games/match3/engine/pieces.ts';
import type { Match3Event, Match3State } from '../../games/match3/index.ts';
import { animate } from './motion/animate.ts';
import { pourIn } from './motion/fall.ts';
import { backdropOf, jellyTile, sweetTile } from './tiles.ts';
import { cellName } from './words.ts';

export const look: BoardLook<Match3State, Match3Event> = {
  clips: true,
  gutter: 0.14,
  tiles: (state, venue) => [
    ...state.cells.flatMap((cell, i) => (jellyOf(cell) ? jellyTile(cellAt(state, i), jellyOf(cell)) : [])),
    ...state.ids.flatMap((id, i) =>
      id ? sweetTile(venue, id, cellAt(state, i), tileOf(state.cells[i]), state.rules.blockers) : [],
    ),
  ],
  backdrop: backdropOf,
  cellName: (state, cell, venue) => cellName(state.cells[indexOf(state, cell)], venue),
  animate,
  enter: pourIn,
};
