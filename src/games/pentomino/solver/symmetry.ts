import { includesAll, Patterns } from '../pattern.ts';
import type { PentominoState, Placement } from '../state.ts';
import { type Laid, type Layout, orientationIn, slotIn } from './layout.ts';

/** A symmetry of the outline, as the cell to which it takes each cell. */
export type Symmetry = Int32Array;

/** The outline's symmetries, without the one that changes nothing. */
export function symmetriesOf(state: PentominoState): Symmetry[] {
  const [plain, ...others] = new Patterns(state).readings;
  return others.map((reading) => {
    const symmetry = new Int32Array(state.outline.length);
    for (const [at, cell] of plain.entries()) symmetry[cell] = reading[at];
    return symmetry;
  });
}

export const imageOf = (symmetry: Symmetry, { letter, cells }: Placement): Placement => ({
  letter,
  cells: cells.map((cell) => symmetry[cell]).sort((a, b) => a - b),
});

/** Whether a symmetry takes these placements to themselves. */
export const keeps = (symmetry: Symmetry, placed: readonly Placement[]): boolean =>
  includesAll(
    placed.map((placement) => imageOf(symmetry, placement)),
    placed,
  );

/** More than there can be kinds of piece. */
const PIECES = 64;

/** Picks one solution out of each family of images, by putting solutions in an order and taking the least. */
export class Ranking {
  /** For each cell, its piece and which placement covers it: `placement * PIECES + piece`. */
  private readonly owners: Int32Array;
  private readonly cells: readonly number[];
  private readonly rights: readonly number[];
  private readonly belows: readonly number[];

  constructor(private readonly layout: Layout) {
    const { outline, width, placed, pieces } = layout.state;
    this.owners = new Int32Array(outline.length);
    this.cells = outline.flatMap((isCell, cell) => (isCell ? cell : []));
    // A cell at an edge stands in for its missing neighbour, which is the same in every image.
    this.rights = this.cells.map((cell) => ((cell + 1) % width > 0 && outline[cell + 1] ? cell + 1 : cell));
    this.belows = this.cells.map((cell) => (outline[cell + width] ? cell + width : cell));
    for (const { letter, cells } of placed) {
      const piece = pieces.findIndex((one) => one.letter === letter);
      for (const cell of cells) this.owners[cell] = cells[0] * PIECES + piece;
    }
  }

  /** Writes pieces over whatever lay on their cells. */
  lay(pieces: readonly Laid[]): void {
    const { orientations, cellOf } = this.layout;
    for (const one of pieces) {
      const { piece, offsets } = orientations[orientationIn(one)];
      const slot = slotIn(one);
      const owner = cellOf[slot] * PIECES + piece;
      for (let part = 0; part < offsets.length; part++) this.owners[cellOf[slot + offsets[part]]] = owner;
    }
  }

  /** Whether no image of the solution that was laid both comes before it and has the position's own pieces. */
  isLeast(symmetries: readonly Symmetry[]): boolean {
    for (const symmetry of symmetries) if (this.comesFirst(symmetry) && this.keepsPosition(symmetry)) return false;
    return true;
  }

  private comesFirst(symmetry: Symmetry): boolean {
    const { cells, rights, belows } = this;
    for (let at = 0; at < cells.length; at++) {
      const own = this.rank(cells[at], rights[at], belows[at]);
      const image = this.rank(symmetry[cells[at]], symmetry[rights[at]], symmetry[belows[at]]);
      if (own !== image) return image < own;
    }
    return false;
  }

  private rank(cell: number, right: number, below: number): number {
    const { owners } = this;
    return (
      (owners[cell] % PIECES) * 4 + (owners[right] === owners[cell] ? 1 : 0) + (owners[below] === owners[cell] ? 2 : 0)
    );
  }

  private keepsPosition(symmetry: Symmetry): boolean {
    const { owners } = this;
    return this.layout.state.placed.every(({ cells }) => {
      const owner = owners[symmetry[cells[0]]];
      return owner % PIECES === owners[cells[0]] % PIECES && cells.every((cell) => owners[symmetry[cell]] === owner);
    });
  }
}
