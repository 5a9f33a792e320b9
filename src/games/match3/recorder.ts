import type { Cell } from '../../core/grid.ts';
import { type Board, placeOf } from './engine/board.ts';
import { spell } from './engine/pieces.ts';
import type { Match3Event, Match3Fall } from './events.ts';
import type { Match3State } from './state.ts';

type Path = (Cell & { step: number })[];

/** Adds one step to a path. Steps straight down without a pause become one stretch. */
function extend(path: Path, from: Cell, to: Cell, step: number): void {
  if (path.at(-1)?.step !== step - 1) path.push({ x: from.x, y: from.y, step: step - 1 });
  else if (path.at(-2)?.x === to.x && from.x === to.x && path[path.length - 2].y < from.y) path.pop();
  path.push({ x: to.x, y: to.y, step });
}

/** Listens to the engine and follows the tiles' identities. The function that it returns tells what happened. */
export function record(
  board: Board,
  state: Match3State,
): () => { events: Match3Event[]; ids: number[]; lastId: number } {
  const events: Match3Event[] = [];
  const place = (cell: number): Cell => placeOf(board, cell);
  let { lastId } = state;
  let ids = new Int32Array(board.pieces.length);
  let covered: Cell[] = [];
  let falls: Match3Fall[] = [];
  let paths = new Map<number, Path>();
  board.cells.forEach((cell, index) => {
    ids[cell] = state.ids[index];
  });

  board.sink = {
    swap(from, to) {
      events.push({ type: 'swap', from: place(from), to: place(to), id: ids[from], otherId: ids[to] });
      [ids[from], ids[to]] = [ids[to], ids[from]];
    },
    wave: (wave) => events.push({ type: 'wave', wave }),
    match: (cells) => events.push({ type: 'match', cells: [...cells].map(place) }),
    blast(effect, cell) {
      covered = [];
      events.push({ type: 'blast', effect, at: place(cell), cells: covered });
    },
    cover: (cell) => covered.push(place(cell)),
    tile(type, cell, piece) {
      if (type === 'spawn') ids[cell] = ++lastId;
      events.push({ type, id: ids[cell], at: place(cell), tile: spell(piece) });
      if (type === 'remove') ids[cell] = 0;
    },
    jelly: (cell, layers) => events.push({ type: 'jelly', at: place(cell), layers }),
    score: (points) => events.push({ type: 'score', points }),
    fall(from, to, step) {
      if (events.at(-1)?.type !== 'fall') {
        falls = [];
        paths = new Map();
        events.push({ type: 'fall', tiles: falls });
      }
      const id = from ? ids[from] : ++lastId;
      const path = paths.get(id) ?? [];
      if (path.length === 0) falls.push(from ? { id, path } : { id, path, tile: spell(board.pieces[to]) });
      paths.set(id, path);
      extend(path, place(from || to - board.stride), place(to), step);
      ids[to] = id;
      ids[from] = 0;
    },
    shuffle(origins) {
      ids = ids.map((_, cell) => ids[origins[cell]]);
      const moved = board.cells.filter((cell) => origins[cell] !== cell);
      events.push({ type: 'shuffle', tiles: moved.map((cell) => ({ id: ids[cell], to: place(cell) })) });
    },
    finale: (moves) => events.push({ type: 'finale', moves }),
  };
  return () => ({ events, ids: board.cells.map((cell) => ids[cell]), lastId });
}
