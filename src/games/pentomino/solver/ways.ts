import { neighbours, region } from '../../../core/grid.ts';
import { everyFit } from '../placement.ts';
import { areaOf, copiesLeft, mayStayOpen, openCells, type PentominoState, type Placement } from '../state.ts';

/** A place where a piece of the tray can lie. */
export interface Way extends Placement {
  /** Its piece's index in the set. */
  readonly piece: number;
}

/** How many ways a test of some cells may try before it gives up. */
const MOST_TRIES = 20_000;

/** Every way to lay a piece on a position, for reasoning about a few cells as a player would. */
export class Ways {
  readonly all: readonly Way[];
  /** The open cells that must be covered, those with the fewest ways first. */
  readonly needed: readonly number[];
  readonly #through: Way[][];
  readonly #open: boolean[];
  readonly #copies: number[];

  constructor(readonly state: PentominoState) {
    const open = openCells(state);
    this.#open = open;
    this.#copies = state.pieces.map((piece) => copiesLeft(state, piece));
    this.all = state.pieces.flatMap((each, piece) =>
      this.#copies[piece] > 0
        ? everyFit(state, open, each).map((cells) => ({ letter: each.letter, cells, piece }))
        : [],
    );
    this.#through = open.map(() => []);
    for (const way of this.all) for (const cell of way.cells) this.#through[cell].push(way);
    this.needed = [...open.keys()]
      .filter((cell) => open[cell] && !mayStayOpen(state, cell))
      .sort((a, b) => this.#through[a].length - this.#through[b].length);
  }

  /** The ways that cover a cell. */
  through(cell: number): readonly Way[] {
    return this.#through[cell];
  }

  /** The open cells that a cell is joined to, nearest first. */
  around(cell: number): number[] {
    return region(this.state, cell, (_, to) => this.#open[to]);
  }

  /** The areas of open cells that are sealed off from each other and must be filled whole, smallest first. */
  areas(): number[][] {
    const unseen = new Set(this.needed.filter((cell) => this.#open[cell]));
    const areas: number[][] = [];
    for (const first of unseen) {
      const area = this.around(first);
      if (area.filter((cell) => unseen.delete(cell)).length === area.length) areas.push(area);
    }
    return areas.sort((a, b) => a.length - b.length);
  }

  /** Whether some choice of the pieces left has exactly so many cells. */
  addsUpTo(size: number): boolean {
    let sums = 1n;
    this.state.pieces.forEach((piece, index) => {
      for (let copy = Math.min(this.#copies[index], size); copy > 0; copy--) {
        sums = BigInt.asUintN(size + 1, sums | (sums << BigInt(areaOf(piece))));
      }
    });
    return sums >> BigInt(size) > 0n;
  }

  /** Whether it is proved that pieces cannot cover all of these cells at once, whatever becomes of the others. */
  cannotCover(cells: readonly number[]): boolean {
    const order = cells.toSorted((a, b) => this.#through[a].length - this.#through[b].length);
    let tries = MOST_TRIES;
    const covers = (): boolean => {
      const cell = order.find((each) => this.#open[each]);
      if (cell === undefined) return true;
      return this.#through[cell].some((way) => tries-- < 0 || (this.#isFree(way) && this.#with(way, covers)));
    };
    return !covers();
  }

  /** Whether a way at once leaves a cell beside it that nothing covers, or an area of a size that nothing fills. */
  spoils(way: Way): boolean {
    const beside = way.cells.flatMap((cell) => neighbours(this.state, cell));
    const isUncovered = (cell: number): boolean =>
      this.#open[cell] && !mayStayOpen(this.state, cell) && !this.#through[cell].some((other) => this.#isFree(other));
    return this.#with(way, () => beside.some(isUncovered) || this.areas().some(({ length }) => !this.addsUpTo(length)));
  }

  #isFree({ piece, cells }: Way): boolean {
    return this.#copies[piece] > 0 && cells.every((cell) => this.#open[cell]);
  }

  /** Asks something with a piece laid down. */
  #with({ piece, cells }: Way, ask: () => boolean): boolean {
    this.#copies[piece]--;
    for (const cell of cells) this.#open[cell] = false;
    const answer = ask();
    for (const cell of cells) this.#open[cell] = true;
    this.#copies[piece]++;
    return answer;
  }
}
