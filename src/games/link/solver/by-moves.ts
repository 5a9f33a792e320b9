import type { Chance } from '../../../core/chance.ts';
import type { Board } from '../state.ts';
import { Table, type TilePair } from '../table.ts';
import { attemptLength, type Decision, SLICE } from './attempts.ts';
import { DeadPositions } from './dead-positions.ts';

/** Dead ends in the shortest attempt. */
const DEAD_ENDS = 24;

/**
 * Depth-first search over moves. With gravity even the last pair of a kind may not be safe,
 * since it shifts the tiles above it; so every move is tried, and only proved dead ends are cut off.
 * Moves are found one at a time, as most positions need only their first. The arrays hold one entry for each depth.
 */
class MoveSearch {
  depth = 0;
  /** Tiles looked at. */
  work = 0;
  readonly #table: Table;
  readonly #dead: DeadPositions;
  /** Where in the shuffled tiles this depth began to look, and how many it has finished with. */
  readonly #offset: Int32Array;
  readonly #finished: Int32Array;
  /** The place, among its kind, of the next partner to try for the tile in hand. */
  readonly #place: Int32Array;
  /** The tiles taken, two for each depth. */
  readonly #taken: Int32Array;
  readonly #chance: Chance;

  constructor(board: Board, chance: Chance) {
    this.#chance = chance;
    this.#table = new Table(board);
    this.#dead = new DeadPositions(board.cells.length);
    const { length } = this.#table.tiles;
    [this.#offset, this.#finished, this.#place, this.#taken] = [0, 0, 0, 0].map(() => new Int32Array(length + 1));
  }

  get isCleared(): boolean {
    return this.depth * 2 === this.#table.tiles.length;
  }

  get line(): TilePair[] {
    return Array.from({ length: this.depth }, (_, depth) => [this.#taken[2 * depth], this.#taken[2 * depth + 1]]);
  }

  restart(): void {
    while (this.depth > 0) this.#undo();
    this.#chance.shuffle(this.#table.tiles);
    this.work += this.#table.tiles.length;
    this.#enter();
  }

  /** Plays the next untried move that leads to no known dead end. Returns whether there was one. */
  advance(): boolean {
    const { depth } = this;
    const table = this.#table;
    const dead = this.#dead;
    const { tiles } = table;
    let from = this.#place[depth];
    for (let finished = this.#finished[depth]; finished < tiles.length; finished++, from = 0) {
      const turn = this.#offset[depth] + finished;
      const tile = tiles[turn < tiles.length ? turn : turn - tiles.length];
      this.work++;
      for (let place = table.nextPartner(tile, from); place >= 0; place = table.nextPartner(tile, place + 1)) {
        const partner = table.tilesOfKind[table.kindOf[tile]][place];
        dead.toggle(tile);
        dead.toggle(partner);
        if (!dead.hasCurrent()) {
          this.#finished[depth] = finished;
          this.#place[depth] = place + 1;
          this.#play(tile, partner);
          return true;
        }
        dead.toggle(tile);
        dead.toggle(partner);
      }
    }
    return false;
  }

  /** Records the position as lost, and takes back the move that led to it. */
  retreat(): void {
    this.#dead.addCurrent();
    this.#undo();
  }

  #play(tile: number, partner: number): void {
    this.#table.take(tile);
    this.#table.take(partner);
    this.#taken[2 * this.depth] = tile;
    this.#taken[2 * this.depth + 1] = partner;
    this.depth++;
    this.#enter();
  }

  #enter(): void {
    this.#offset[this.depth] = this.#chance.below(this.#table.tiles.length);
    this.#finished[this.depth] = 0;
    this.#place[this.depth] = 0;
  }

  #undo(): void {
    this.depth--;
    for (let side = 1; side >= 0; side--) {
      const tile = this.#taken[2 * this.depth + side];
      this.#table.putBack(tile);
      this.#dead.toggle(tile);
    }
  }
}

/** Decides any board. Dead ends outlive restarts, so all attempts add up to one exhaustive search. */
export function* decideByMoves(board: Board, chance: Chance): Decision {
  const search = new MoveSearch(board, chance);
  for (let attempt = 1; ; attempt++) {
    search.restart();
    for (let deadEnds = DEAD_ENDS * attemptLength(attempt); deadEnds > 0; ) {
      if (search.isCleared) return search.line;
      if (!search.advance()) {
        if (search.depth === 0) return 'unsolvable';
        search.retreat();
        deadEnds--;
      }
      if (search.work < SLICE) continue;
      search.work = 0;
      yield;
    }
  }
}
