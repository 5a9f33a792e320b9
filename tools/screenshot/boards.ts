// Boards as a player meets them: full, or partly played.
import type { Chance } from '../../src/core/chance.ts';
import { region, type Size } from '../../src/core/grid.ts';
import { between, happens, whole } from './paint.ts';

export type GameId = 'samegame' | 'link' | 'match3';

/** The kind of each cell, or −1 where there is no tile. */
export interface Board extends Size {
  readonly cells: readonly number[];
  readonly kinds: number;
}

function settled({ width, height }: Size, cells: readonly number[], closesColumns: boolean): number[] {
  const columns = Array.from({ length: width }, (_, x) => cells.filter((kind, at) => at % width === x && kind >= 0));
  const kept = columns.filter((column) => column.length > 0 || !closesColumns);
  return cells.map((_, at) => {
    const column = kept[at % width] ?? [];
    return column[Math.floor(at / width) - height + column.length] ?? -1;
  });
}

function sameGame(chance: Chance): Board {
  const size = { width: whole(chance, 5, 20), height: whole(chance, 5, 16) };
  const kinds = chance.pick([3, 3, 4, 4, 5, 5, 5, 6, 7]);
  let cells = Array.from({ length: size.width * size.height }, () => chance.below(kinds));
  const left = Math.max(16, cells.length * (happens(chance, 0.5) ? 1 : between(chance, 0.3, 0.95)));
  for (let tries = 0; tries < 400 && cells.filter((kind) => kind >= 0).length > left; tries++) {
    const group = region(size, chance.below(cells.length), (from, to) => cells[from] === cells[to]);
    if (group.length < 2) continue;
    for (const at of group) cells[at] = -1;
    cells = settled(size, cells, true);
  }
  return { ...size, cells, kinds };
}

/** Link's tiles as some programs show them before the deal: those of a kind in a row or a column. */
function inOrder({ width, height }: Size, chance: Chance): Board {
  const run = width * height > 84 ? 4 : chance.pick([2, 4]);
  const isUpright = happens(chance, 0.6);
  const size = isUpright ? { width, height: height - (height % run) } : { width: width - (width % run), height };
  const cells = Array.from({ length: size.width * size.height }, (_, at) => {
    const [x, y] = [at % size.width, Math.floor(at / size.width)];
    return (isUpright ? x + size.width * Math.floor(y / run) : Math.floor(at / run)) % 42;
  });
  return { ...size, cells, kinds: Math.max(...cells) + 1 };
}

function link(chance: Chance): Board {
  const [width, height] = happens(chance, 0.5)
    ? [2 * whole(chance, 2, 5), whole(chance, 5, 13)]
    : [2 * whole(chance, 5, 11), whole(chance, 5, 11)];
  const pairs = (width * height) / 2;
  const kinds = Math.min(42, Math.ceil(pairs / chance.pick([1, 2, 2, 2, 2, 3, 4])));
  const share = happens(chance, 0.5) ? 1 : between(chance, 0.25, 0.97);
  const kept = chance.shuffle(Array.from({ length: pairs }, (_, pair) => pair % kinds));
  kept.length = Math.max(8, Math.round(pairs * share));
  // Play takes the outer tiles first, or leaves gaps anywhere.
  const inward = chance.pick([0, 1, 3]);
  const places = Array.from({ length: 2 * pairs }, (_, at) => {
    const out = Math.max(Math.abs((at % width) / (width - 1) - 0.5), Math.abs(at / width / height - 0.5));
    return { at, order: chance.fraction() + inward * out };
  }).sort((a, b) => a.order - b.order);
  const cells = places.map(() => -1);
  if (happens(chance, 0.12)) return inOrder({ width, height }, chance);
  for (const [index, kind] of chance.shuffle([...kept, ...kept]).entries()) cells[places[index].at] = kind;
  return { width, height, kinds, cells: happens(chance, 0.25) ? settled({ width, height }, cells, false) : cells };
}

function match3(chance: Chance): Board {
  const width = whole(chance, 6, 11);
  const height = whole(chance, 6, 11);
  const kinds = whole(chance, 4, 6);
  const holes = happens(chance, 0.6) ? 0 : between(chance, 0.05, 0.3);
  const cells: number[] = [];
  for (let at = 0; at < width * height; at++) {
    const x = at % width;
    const isHole = 2 * x >= width ? cells[at + width - 1 - 2 * x] < 0 : happens(chance, holes);
    const makesLine = (kind: number): boolean =>
      [1, width].some((step) => cells[at - step] === kind && cells[at - 2 * step] === kind);
    cells.push(isHole ? -1 : chance.pick([...Array(kinds).keys()].filter((kind) => !makesLine(kind))));
  }
  return { width, height, cells, kinds };
}

export const anyBoard = (game: GameId, chance: Chance): Board => ({ samegame: sameGame, link, match3 })[game](chance);

/** Gives a few tiles a kind of their own, as special sweets and mahjong's flowers have. */
export function withOddities(game: GameId, board: Board, chance: Chance): Board {
  const count = Math.min(whole(chance, 1, 8), (game === 'link' ? 42 : 8) - board.kinds);
  const cells = [...board.cells];
  const taken = chance.shuffle(cells.flatMap((kind, at) => (kind < 0 ? [] : at))).slice(0, count);
  for (const [index, at] of taken.entries()) cells[at] = board.kinds + index;
  return { ...board, cells, kinds: board.kinds + count };
}
