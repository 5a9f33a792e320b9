/** The most promising positions that have a certain number of balls left. */
export class Bucket {
  /** A bitboard's words for each slot. */
  readonly boards: Int32Array;
  readonly values: Float64Array;
  /** The points scored on the way to each. */
  readonly points: Float64Array;
  /** The step of the trail that each came from, and by which move. */
  readonly parents: Int32Array;
  readonly moves: Uint16Array;
  /** The value to beat for a place. */
  threshold = Number.NEGATIVE_INFINITY;
  /** The slots in use. Once all are, they form a heap with the lowest value first. */
  private readonly heap: Int32Array;
  private size = 0;
  private capacity = 0;

  constructor(
    /** The greatest capacity that it can be given. */
    readonly room: number,
    words: number,
  ) {
    this.boards = new Int32Array(room * words);
    this.values = new Float64Array(room);
    this.points = new Float64Array(room);
    this.parents = new Int32Array(room);
    this.moves = new Uint16Array(room);
    this.heap = new Int32Array(room);
  }

  /** Empties it for another use. */
  reset(capacity: number): this {
    this.capacity = capacity;
    this.size = 0;
    this.threshold = Number.NEGATIVE_INFINITY;
    return this;
  }

  /** Makes room for a value above the threshold, and returns the slot for the caller to fill. */
  admit(value: number): number {
    const { heap, values, capacity } = this;
    const isFull = this.size === capacity;
    const slot = isFull ? heap[0] : this.size;
    values[slot] = value;
    if (isFull) this.sink(0);
    else {
      heap[this.size++] = slot;
      if (this.size < capacity) return slot;
      for (let at = capacity >> 1; at >= 0; at--) this.sink(at);
    }
    this.threshold = values[heap[0]];
    return slot;
  }

  /** The slots in use, the best first. This ends the bucket's use as a heap. */
  ranked(): Int32Array {
    const { values } = this;
    return this.heap.subarray(0, this.size).sort((a, b) => values[b] - values[a]);
  }

  private sink(from: number): void {
    const { heap, values, size } = this;
    const slot = heap[from];
    let at = from;
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && values[heap[child + 1]] < values[heap[child]]) child++;
      if (values[heap[child]] >= values[slot]) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = slot;
  }
}
