import type { Chance } from '../../../core/chance.ts';
import { sizeOf } from '../shape.ts';
import { areaOf, inOrder, type PentominoState, type Piece, type Placement } from '../state.ts';
import { type Laid, type Layout, laid, layOut, narrowPoses, placementsOf } from './layout.ts';

/*
 * A beam search, for large boards that take nearly all of many unlike pieces. There the end is the hard part, so it
 * keeps the positions that have used up the most awkward pieces and leave the smoothest edge.
 */

/** What a unit of the open cells' perimeter costs, beside the awkwardness of pieces. */
const ROUGHNESS = 0.5;
const FIRST_WIDTH = 200;
const MOST_WIDTH = 6400;
/** The positions that are expanded in one slice of work. */
const SLICE = 400;
/** A candidate is sorted as one number: its worth in whole steps, times this, plus its index. */
const INDEXES = 2 ** 26;

/** How hard a piece is to fit in late: the more so the more corners it has, the more room it spans, and the fewer ways it can lie. */
export function awkwardness({ orientations }: Piece): number {
  const [shape] = orientations;
  const { width, height } = sizeOf(shape);
  const corners = new Set<number>();
  for (const { x, y } of shape) {
    for (const step of [0, 1, width + 1, width + 2]) {
      if (!corners.delete(y * (width + 1) + x + step)) corners.add(y * (width + 1) + x + step);
    }
  }
  return corners.size + 0.5 * (width * height + width + height) + 8 / orientations.length;
}

interface Position {
  /** The slots, with closed ones around them, and then the copies that are left of each piece. */
  readonly open: Int16Array;
  readonly first: number;
  readonly worth: number;
  readonly hash: number;
  readonly last?: { readonly piece: Laid; readonly before: Position['last'] };
}

class Beam {
  readonly #layout: Layout;
  readonly #padding: number;
  readonly #tray: number;
  readonly #keys: Float64Array;
  readonly #smallest: number;
  /** For each orientation: its piece, its offsets, those of its neighbours once for each shared edge, and its worth. */
  readonly #lies: readonly { piece: number; cells: Int32Array; beside: Int32Array; worth: number }[];
  #parents: Position[] = [];
  #moves: Laid[] = [];
  #ranks: number[] = [];

  constructor(state: PentominoState, chance: Chance) {
    const layout = layOut(state, chance.pick(narrowPoses(state)));
    const { down, orientations } = layout;
    const worths = state.pieces.map((piece) => awkwardness(piece) + chance.fraction());
    this.#layout = layout;
    this.#padding = down;
    this.#tray = layout.open.length + 2 * down + Math.max(...orientations.flatMap(({ offsets }) => offsets));
    this.#keys = Float64Array.from(
      { length: this.#tray + worths.length },
      () => chance.below(2 ** 20) * 2 ** 20 + chance.below(2 ** 20),
    );
    this.#smallest = Math.min(...state.pieces.map(areaOf));
    this.#lies = orientations.map(({ piece, offsets }) => {
      const beside = offsets
        .flatMap((at) => [at - down, at - 1, at + 1, at + down])
        .filter((at) => !offsets.includes(at));
      const worth = worths[piece] + ROUGHNESS * beside.length;
      return { piece: this.#tray + piece, cells: Int32Array.from(offsets), beside: Int32Array.from(beside), worth };
    });
  }

  *run(width: number): Generator<undefined, Placement[] | undefined, void> {
    const open = new Int16Array(this.#tray + this.#layout.copies.length);
    open.set(this.#layout.open, this.#padding);
    open.set(this.#layout.copies, this.#tray);
    let level: Position[] = [{ open, first: open.indexOf(1), worth: 0, hash: 0 }];
    for (let work = 0; level.length > 0; level = this.#best(width)) {
      for (const position of level) {
        if (position.first < 0) return this.#placementsOf(position);
        this.#expand(position);
        if (++work % SLICE === 0) yield;
      }
    }
    return undefined;
  }

  #expand(position: Position): void {
    const { open, first } = position;
    for (let index = 0; index < this.#lies.length; index++) {
      const { piece, cells, beside, worth } = this.#lies[index];
      if (open[piece] === 0) continue;
      let part = 1;
      while (part < cells.length && open[first + cells[part]] === 1) part++;
      if (part < cells.length) continue;
      let exposed = 0;
      for (let edge = 0; edge < beside.length; edge++) exposed += open[first + beside[edge]];
      const steps = Math.round(64 * (position.worth + worth - 2 * ROUGHNESS * exposed));
      this.#ranks.push(steps * INDEXES + this.#moves.length);
      this.#moves.push(index);
      this.#parents.push(position);
    }
  }

  /** The best of the candidates that differ from each other, and seal off no pocket that is too small. */
  #best(width: number): Position[] {
    const [ranks, parents, moves] = [Float64Array.from(this.#ranks).sort(), this.#parents, this.#moves];
    [this.#ranks, this.#parents, this.#moves] = [[], [], []];
    const level: Position[] = [];
    const seen = new Set<number>();
    for (let place = ranks.length - 1; place >= 0 && level.length < width; place--) {
      const steps = Math.floor(ranks[place] / INDEXES);
      const candidate = ranks[place] - steps * INDEXES;
      const { open: before, first, hash: old, last } = parents[candidate];
      const { piece, cells, beside } = this.#lies[moves[candidate]];
      let hash = old + this.#keys[piece];
      for (let part = 0; part < cells.length; part++) hash += this.#keys[first + cells[part]];
      if (seen.has(hash)) continue;
      seen.add(hash);
      for (let part = 0; part < cells.length; part++) before[first + cells[part]] = 0;
      const open = this.#sealsPocket(before, first, beside) ? undefined : before.slice();
      for (let part = 0; part < cells.length; part++) before[first + cells[part]] = 1;
      if (!open) continue;
      open[piece]--;
      const next = open.indexOf(1, first);
      const added = { piece: laid(moves[candidate], first - this.#padding), before: last };
      level.push({ open, first: next < this.#tray ? next : -1, worth: steps / 64, hash, last: added });
    }
    return level;
  }

  #sealsPocket(open: Int16Array, first: number, beside: Int32Array): boolean {
    const { down } = this.#layout;
    for (let edge = 0; edge < beside.length; edge++) {
      const start = first + beside[edge];
      // A cell with a long open column under it is in no small pocket, and most are like that.
      let depth = 0;
      while (depth < this.#smallest && open[start + depth * down] === 1 && start + depth * down < this.#tray) depth++;
      if (depth === 0 || depth === this.#smallest) continue;
      const pocket = [start];
      for (let at = 0; at < pocket.length && pocket.length < this.#smallest; at++) {
        for (const next of [pocket[at] + down, pocket[at] + 1, pocket[at] - 1, pocket[at] - down])
          if (open[next] === 1 && !pocket.includes(next)) pocket.push(next);
      }
      if (pocket.length < this.#smallest) return true;
    }
    return false;
  }

  #placementsOf({ last }: Position): Placement[] {
    const pieces: Laid[] = [];
    for (let step = last; step; step = step.before) pieces.push(step.piece);
    return inOrder(placementsOf(this.#layout, pieces));
  }
}

/** Ever wider beams, for a board with no cell that may stay open. They give `undefined` after each slice of work. */
export function* beams(state: PentominoState, chance: Chance): Generator<Placement[] | undefined, void, void> {
  for (let width = FIRST_WIDTH; ; width = Math.min(2 * width, MOST_WIDTH)) {
    const found = yield* new Beam(state, chance).run(width);
    yield found;
  }
}
