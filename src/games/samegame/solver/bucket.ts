/** The most promising positions that have a certain number of balls left. */
export class Bucket {
  /** `balls` bytes for each slot. */
  readonly packed: Uint8Array;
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

  constructor(
    readonly balls: number,
    private readonly capacity: number,
  ) {
    this.packed = new Uint8Array(balls * capacity);
    this.values = new Float64Array(capacity);
    this.points = new Float64Array(capacity);
    this.parents = new Int32Array(capacity);
    this.moves = new Uint16Array(capacity);
    this.heap = new Int32Array(capacity);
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
