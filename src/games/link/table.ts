import { writePair } from '../../core/grid.ts';
import { Field } from './field.ts';
import { lanesOf } from './gravity.ts';
import { matchingOf } from './matching.ts';
import { type Board, cellsByKind, EMPTY } from './state.ts';

/** Two tiles of a field, in the order in which they are taken. */
export type TilePair = readonly [number, number];

/** A settled board that is played in place, for the dealer and the solver. */
export class Table extends Field {
  /** Every tile that the board started with. */
  readonly tiles: number[];
  /** The family of each tile, which without words is its kind. Only tiles of one family can pair. */
  readonly kindOf: Int8Array;
  /** The tiles of each family, taken or not. */
  readonly tilesOfKind: number[][];
  /** On a board of words, whether two tiles of one family match. */
  readonly #wordsMatch: ((a: number, b: number) => boolean) | undefined;
  /** For each spot, the spot from which a tile slides into it; at the top of a lane 0, which is a wall. */
  readonly #above: Int16Array;

  constructor(board: Board) {
    super(board);
    const { cells } = board;
    const { matches, familyOf } = matchingOf(board);
    const families = cells.map(familyOf);
    this.#wordsMatch = board.words && ((a, b) => matches(cells[a - 1], cells[b - 1]));
    this.tilesOfKind = cellsByKind(families).map((group) => group.map((index) => index + 1));
    this.tiles = this.tilesOfKind.flat();
    this.kindOf = Int8Array.from([EMPTY, ...families]);
    this.#above = new Int16Array(this.spots.length);
    for (const lane of lanesOf(board)) {
      for (let level = 1; level < lane.length; level++) {
        this.#above[this.spotOf[lane[level - 1] + 1]] = this.spotOf[lane[level] + 1];
      }
    }
  }

  has(tile: number): boolean {
    return this.spots[this.spotOf[tile]] === tile;
  }

  /** Whether two tiles of one family match, wherever they stand. */
  mayPair(a: number, b: number): boolean {
    return this.#wordsMatch === undefined || this.#wordsMatch(a, b);
  }

  /** Removes a tile and lets those above it slide. */
  take(tile: number): void {
    const { spots, spotOf } = this;
    const above = this.#above;
    let spot = spotOf[tile];
    for (; spots[above[spot]] > 0; spot = above[spot]) {
      spots[spot] = spots[above[spot]];
      spotOf[spots[spot]] = spot;
    }
    spots[spot] = EMPTY;
  }

  /** Undoes the last `take`. */
  putBack(tile: number): void {
    const { spots, spotOf } = this;
    const above = this.#above;
    for (let spot = spotOf[tile], lifted = tile; lifted !== EMPTY; spot = above[spot]) {
      const next = spots[spot];
      spots[spot] = lifted;
      spotOf[lifted] = spot;
      lifted = next;
    }
  }

  /** A quick test that rules out most tiles of a crowded board: whether it touches an empty spot or its own kind. */
  isExposed(tile: number): boolean {
    const spot = this.spotOf[tile];
    const kind = this.kindOf[tile];
    return (
      this.#admits(spot - 1, kind) ||
      this.#admits(spot + 1, kind) ||
      this.#admits(spot - this.stride, kind) ||
      this.#admits(spot + this.stride, kind)
    );
  }

  /** Whether a path joins two tiles of one family that are both on the table. */
  joins(a: number, b: number): boolean {
    return this.isExposed(a) && this.isExposed(b) && this.connects(this.spotOf[a], this.spotOf[b]);
  }

  /** The first place from `from` on, in the list of a tile's kind, of a tile that it can be taken with; or -1. */
  nextPartner(tile: number, from: number): number {
    if (!this.has(tile) || !this.isExposed(tile)) return -1;
    const peers = this.tilesOfKind[this.kindOf[tile]];
    // Each pair is met once, from its later tile.
    for (let place = from; peers[place] !== tile; place++) {
      const peer = peers[place];
      const isOpen = this.has(peer) && this.isExposed(peer) && this.mayPair(tile, peer);
      if (isOpen && this.connects(this.spotOf[tile], this.spotOf[peer])) return place;
    }
    return -1;
  }

  /** The first open pair met in going round `tiles` from place `start`, other than the one that is skipped. */
  findPair(start: number, skipped = 0, itsPartner = 0): TilePair | undefined {
    const { tiles } = this;
    for (let turn = start; turn < start + tiles.length; turn++) {
      const tile = tiles[turn < tiles.length ? turn : turn - tiles.length];
      for (let place = this.nextPartner(tile, 0); place >= 0; place = this.nextPartner(tile, place + 1)) {
        const partner = this.tilesOfKind[this.kindOf[tile]][place];
        if (tile !== skipped || partner !== itsPartner) return [tile, partner];
      }
    }
    return undefined;
  }

  /** Goes to the position of another table of the same board. */
  copy(other: Table): void {
    this.spots.set(other.spots);
    this.spotOf.set(other.spotOf);
  }

  #admits(spot: number, kind: number): boolean {
    const content = this.spots[spot];
    return content === EMPTY || (content > 0 && this.kindOf[content] === kind);
  }
}

/** The moves that take these pairs, one after another, from a settled board. */
export function writeLine(board: Board, pairs: readonly TilePair[]): string[] {
  const table = new Table(board);
  return pairs.map((pair) => {
    const [a, b] = pair.map((tile) => table.spotOf[tile]).sort((first, second) => first - second);
    for (const tile of pair) table.take(tile);
    return writePair(table.cellAt(a), table.cellAt(b));
  });
}
