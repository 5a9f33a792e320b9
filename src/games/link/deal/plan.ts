import type { Chance } from '../../../core/chance.ts';
import { neighbours } from '../../../core/grid.ts';
import { Field } from '../field.ts';
import { settledCells } from '../gravity.ts';
import type { KindPair } from '../matching.ts';
import { type Board, tileCells } from '../state.ts';
import { Table, type TilePair } from '../table.ts';
import { BLANK } from './layout.ts';

/** A board, and an order in which all its tiles can be taken. Tiles are numbered as in a `Field` of the board. */
export interface Plan {
  readonly board: Board;
  readonly pairs: readonly TilePair[];
}

/** The character of a plan. */
export interface Style {
  /** How often a pair is accepted that is open from the very start. Too many of them make a deal look sorted. */
  readonly obvious: number;
  /** How often a pair is sought beside the last one, so that it depends on it. This narrows the winning lines. */
  readonly chained: number;
}

/** Partners of one tile that are looked at before the next tile has its turn. */
const PARTNER_TRIES = 3;
/** A tile that was left over this often is moved to a better place. */
const PATIENCE = 4;
/** Bounds the attempts at a layout, as a number of cells played through. */
const WORK = 400_000;

/** Which tiles of a table to take. */
interface Round {
  readonly table: Table;
  /** The only tiles that may go; by default all. */
  readonly tiles?: readonly number[];
  /** Tiles that go at the first chance. */
  readonly urgent?: readonly number[];
  /** How many of `tiles` are to stay. */
  readonly keep?: number;
}

/** Takes a board's blank tiles in pairs, under the real rules, for as long as it can. */
export function playBlind(board: Board, round: Round, style: Style, chance: Chance): TilePair[] {
  const { table, tiles = table.tiles, urgent = [], keep = 0 } = round;
  const opening = new Field(board);
  const mayGo = new Uint8Array(board.cells.length + 1);
  for (const tile of tiles) mayGo[tile] = 1;
  const { stride, spots, spotOf } = table;
  const left = chance.shuffle([...tiles]);
  const pairs: TilePair[] = [];

  const choosePair = (): TilePair | undefined => {
    if (keep > 0 && left.length <= keep) return undefined;
    const last = chance.fraction() < style.chained ? pairs.at(-1) : undefined;
    const beside = (last ?? []).flatMap((tile) =>
      [0, -1, 1, -stride, stride].map((step) => spots[spotOf[tile] + step]),
    );
    const preferred = [...urgent, ...chance.shuffle(beside)];
    const offset = chance.below(left.length);
    let fallback: TilePair | undefined;
    for (let turn = -preferred.length; turn < left.length; turn++) {
      const tile = turn < 0 ? preferred[turn + preferred.length] : left[(turn + offset) % left.length];
      if (!mayGo[tile] || !table.has(tile)) continue;
      const partners = table.tilesInReach(spotOf[tile]).filter((other) => mayGo[other]);
      for (let tries = Math.min(PARTNER_TRIES, partners.length); tries > 0; tries--) {
        const pair: TilePair = [tile, chance.pick(partners)];
        if (!opening.connects(opening.spotOf[tile], opening.spotOf[pair[1]])) return pair;
        fallback ??= pair;
      }
      if (fallback?.[0] === tile && (urgent.includes(tile) || chance.fraction() < style.obvious)) break;
    }
    return fallback;
  };

  for (let pair = choosePair(); pair; pair = choosePair()) {
    pairs.push(pair);
    for (const tile of pair) {
      table.take(tile);
      left.splice(left.indexOf(tile), 1);
    }
  }
  return pairs;
}

/**
 * Finds an order in which blank tiles can all be taken, so that naming its pairs gives a winnable board.
 * Without stones the first attempt always succeeds: the two tiles nearest each other have a free path.
 * Stones can strand tiles. Those go first in the next attempt, and if that does not help they change places with
 * a `spare` cell: a stone in a deal, an empty cell in a shuffle.
 */
export function planRemoval(layout: Board, spare: number, style: Style, chance: Chance): Plan | undefined {
  let board: Board = { ...layout, cells: settledCells(layout) };
  const strandings = new Map<number, number>();
  for (let work = 0; work < WORK; work += board.cells.length + 100) {
    const urgent = chance.shuffle([...strandings.keys()]);
    const pairs = playBlind(board, { table: new Table(board), urgent }, style, chance);
    const taken = new Set(pairs.flat());
    const stranded = tileCells(board.cells).filter((index) => !taken.has(index + 1));
    if (stranded.length === 0) return { board, pairs };
    const cells = [...board.cells];
    for (const index of stranded) {
      const count = (strandings.get(index + 1) ?? 0) + 1;
      strandings.set(index + 1, count);
      if (count < PATIENCE) continue;
      strandings.delete(index + 1);
      const places = tileCells(cells).flatMap((tile) =>
        tile === index ? [] : neighbours(board, tile).filter((beside) => cells[beside] === spare),
      );
      if (places.length === 0) continue;
      cells[chance.pick(places)] = BLANK;
      cells[index] = spare;
    }
    board = { ...board, cells: settledCells({ ...board, cells }) };
  }
  return undefined;
}

/** Gives the pairs of a plan their kinds, at random. `kinds` has an entry for each pair. */
export function namePairs({ board, pairs }: Plan, kinds: readonly KindPair[], chance: Chance): Plan {
  const cells = [...board.cells];
  chance.shuffle([...kinds]).forEach(([first, second], turn) => {
    // Otherwise the first words would tend to lie further out than their partners.
    const side = first === second ? 0 : chance.below(2);
    cells[pairs[turn][side] - 1] = first;
    cells[pairs[turn][1 - side] - 1] = second;
  });
  return { board: { ...board, cells }, pairs };
}
