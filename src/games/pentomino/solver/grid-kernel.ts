import { MOST_CELLS } from '../state.ts';
import type { Kernel, Stop } from './kernel.ts';
import { type Laid, type Layout, laid, type Remainder } from './layout.ts';

/** The search for any set: copies, large pieces, many pieces. The board is a byte for each slot. */
export class GridKernel implements Kernel {
  steps = 0;
  /** Padded with closed slots, so that no piece reaches past its end. */
  private readonly open: Uint8Array;
  private readonly copies: Int32Array;
  private readonly pieceOf: Int32Array;
  private readonly offsetsOf: readonly Int32Array[];
  /** For each orientation, the slots beside it, where it might seal a cell off. Empty if a piece could fill one. */
  private readonly bordersOf: readonly Int32Array[];
  /** For each level, the slot that it fills and the orientation that lies there, or -1 before the first. */
  private readonly slots = new Int32Array(MOST_CELLS + 1);
  private readonly chosen = new Int32Array(MOST_CELLS + 1);
  private top = 0;

  constructor(private readonly layout: Layout) {
    const { orientations, stride } = layout;
    this.open = new Uint8Array(2 * layout.open.length + 2 * stride);
    this.copies = new Int32Array(layout.copies.length);
    this.pieceOf = Int32Array.from(orientations, ({ piece }) => piece);
    this.offsetsOf = orientations.map(({ offsets }) => Int32Array.from(offsets));
    const hasSingleCell = orientations.some(({ offsets }) => offsets.length === 1);
    this.bordersOf = orientations.map(({ offsets }) => {
      const beside = new Set(offsets.flatMap((offset) => [offset - stride, offset - 1, offset + 1, offset + stride]));
      for (const offset of offsets) beside.delete(offset);
      return Int32Array.from([...beside].filter((offset) => offset > 0 && !hasSingleCell));
    });
  }

  start({ open, copies }: Remainder): void {
    this.open.set(open);
    this.copies.set(copies);
    this.top = 0;
    this.slots[0] = open.indexOf(1);
    this.chosen[0] = -1;
  }

  run(): Stop {
    const { open, slots, chosen } = this;
    const end = this.layout.open.length;
    while (this.steps > 0) {
      const slot = slots[this.top];
      if (chosen[this.top] >= 0) this.mark(chosen[this.top], slot, 1);
      const orientation = this.nextFit(chosen[this.top] + 1, slot);
      chosen[this.top] = orientation;
      if (orientation < 0) {
        if (this.top === 0) return 'finished';
        this.top--;
        continue;
      }
      this.mark(orientation, slot, 0);
      if (this.sealsCell(orientation, slot)) continue;
      let next = slot + 1;
      while (next < end && open[next] === 0) next++;
      if (next === end) return 'found';
      slots[++this.top] = next;
      chosen[this.top] = -1;
    }
    return 'paused';
  }

  packing(): Laid[] {
    const pieces: Laid[] = [];
    for (let level = 0; level <= this.top; level++) pieces.push(laid(this.chosen[level], this.slots[level]));
    return pieces;
  }

  private nextFit(from: number, slot: number): number {
    const { open, copies, pieceOf, offsetsOf } = this;
    for (let orientation = from; orientation < pieceOf.length; orientation++) {
      this.steps--;
      if (copies[pieceOf[orientation]] === 0) continue;
      const offsets = offsetsOf[orientation];
      let part = 1;
      while (part < offsets.length && open[slot + offsets[part]] === 1) part++;
      if (part === offsets.length) return orientation;
    }
    return -1;
  }

  private mark(orientation: number, slot: number, isOpen: 0 | 1): void {
    const offsets = this.offsetsOf[orientation];
    for (let part = 0; part < offsets.length; part++) this.open[slot + offsets[part]] = isOpen;
    this.copies[this.pieceOf[orientation]] += isOpen ? 1 : -1;
    this.steps -= offsets.length >> 2;
  }

  private sealsCell(orientation: number, slot: number): boolean {
    const { open } = this;
    const { stride } = this.layout;
    const border = this.bordersOf[orientation];
    for (let part = 0; part < border.length; part++) {
      const at = slot + border[part];
      if (open[at] === 0 || (open[at - 1] | open[at + 1] | open[at + stride]) === 1) continue;
      if (at < stride || open[at - stride] === 0) return true;
    }
    return false;
  }
}
