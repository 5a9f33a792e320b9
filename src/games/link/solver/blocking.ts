import type { Chance } from '../../../core/chance.ts';
import { lanesOf } from '../gravity.ts';
import type { Board } from '../state.ts';
import { Table, type TilePair } from '../table.ts';

type Work<Result> = Generator<undefined, Result, void>;

/** Tiles looked at between two pauses. */
const SLICE = 20_000;

/** Asks whether some tiles can leave a board. A tile is 1 + the index of its cell, and each question starts afresh. */
export class Blocking {
  /** The tiles that might pair with each other, in groups. */
  readonly families: readonly (readonly number[])[];
  /** Tiles looked at so far. */
  work = 0;
  #paused = 0;
  readonly #table: Table;
  /** The tiles that slide along one line, from its floor up. Without gravity each has a lane to itself. */
  readonly #lanes: readonly (readonly number[])[];
  readonly #taken: number[] = [];

  constructor(board: Board) {
    const table = new Table(board);
    this.#table = table;
    this.families = table.tilesOfKind.filter(({ length }) => length > 0);
    this.#lanes =
      board.gravity === 'none'
        ? table.tiles.map((tile) => [tile])
        : lanesOf(board).map((lane) => lane.flatMap((cell) => (board.cells[cell] > 0 ? cell + 1 : [])));
  }

  /** Takes pairs at random until none is open, and gives them with the tiles that stay. */
  playOut(chance: Chance): { pairs: TilePair[]; left: number[] } {
    const table = this.#table;
    const pairs: TilePair[] = [];
    const next = (): TilePair | undefined => table.findPair(chance.below(table.tiles.length));
    for (let pair = next(); pair; pair = next()) {
      for (const tile of pair) this.#take(tile);
      pairs.push(pair);
    }
    const left = table.tiles.filter((tile) => table.has(tile));
    this.#putBackTo(0);
    return { pairs, left };
  }

  /**
   * Whether it is proved that the tiles of some whole families cannot all leave, even if any other tile may vanish at
   * any moment. Under gravity the moment matters, so a tile that holds one of them up vanishes only as a move.
   */
  *blockEachOther(tiles: readonly number[], mostWork: number): Work<boolean> {
    const table = this.#table;
    const isOwn = new Set(tiles);
    let lanes = this.#lanes;
    const choices = (): (readonly number[])[] => {
      const props: number[][] = [];
      for (const lane of lanes) {
        let above = 0;
        for (let level = lane.length - 1; level >= 0; level--) {
          const tile = lane[level];
          if (!table.has(tile)) continue;
          if (!above && !isOwn.has(tile)) this.#take(tile);
          else {
            if (isOwn.has(above) && !isOwn.has(tile)) props.push([tile]);
            above = tile;
          }
        }
        this.work += lane.length;
      }
      if (lanes === this.#lanes)
        lanes = lanes.filter((lane) => lane.length > 1 && lane.some((tile) => isOwn.has(tile)));
      return [...this.#openPairs(tiles), ...props];
    };
    return yield* this.#isHopeless(tiles, tiles, choices, mostWork);
  }

  /** Whether it is proved that no real line takes all of these tiles. */
  *neverLeave(tiles: readonly number[], mostWork: number): Work<boolean> {
    const all = this.#table.tiles;
    return yield* this.#isHopeless(tiles, all, () => this.#openPairs(all), mostWork);
  }

  /** Tries every order of some choices, each of which takes tiles. The places of `telling` tell positions apart. */
  *#isHopeless(
    wanted: readonly number[],
    telling: readonly number[],
    choices: () => (readonly number[])[],
    mostWork: number,
  ): Work<boolean> {
    const table = this.#table;
    const seen = new Set<string>();
    const limit = this.work + mostWork;
    const path = [{ open: choices().reverse(), taken: this.#taken.length }];
    while (path.length > 0) {
      const { open, taken } = path[path.length - 1];
      this.#putBackTo(taken);
      const choice = open.pop();
      if (!choice) {
        path.pop();
        continue;
      }
      for (const tile of choice) this.#take(tile);
      if (this.work > limit || !wanted.some((tile) => table.has(tile))) break;
      const key = String.fromCharCode(...telling.map((tile) => (table.has(tile) ? table.spotOf[tile] : 0)));
      this.work += telling.length;
      if (seen.size < seen.add(key).size) path.push({ open: choices().reverse(), taken: this.#taken.length });
      if (this.work - this.#paused < SLICE) continue;
      this.#paused = this.work;
      yield;
    }
    this.#putBackTo(0);
    return path.length === 0;
  }

  #openPairs(tiles: readonly number[]): TilePair[] {
    const table = this.#table;
    const pairs: TilePair[] = [];
    for (const tile of tiles) {
      const peers = table.tilesOfKind[table.kindOf[tile]];
      for (let at = table.nextPartner(tile, 0); at >= 0; at = table.nextPartner(tile, at + 1)) {
        pairs.push([tile, peers[at]]);
      }
    }
    this.work += 2 * tiles.length;
    return pairs;
  }

  #take(tile: number): void {
    this.#table.take(tile);
    this.#taken.push(tile);
  }

  #putBackTo(count: number): void {
    while (this.#taken.length > count) this.#table.putBack(this.#taken.pop() as number);
  }
}
