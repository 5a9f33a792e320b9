// A column's entry depends only on it and the two beside it, and the positions of a search share most of those, so
// entries are kept by their hash. A collision only blurs an estimate.
import { columnHashes, MOST_COLUMNS, widthOf } from './board';
import { computeEntry, LANE_BYTES, LANES, WORKINGS_BYTES } from './column';
import { stage } from './layout';
import { ENTRIES } from './network';
import { laneVectors, saved, second } from './roles';

const MOST_BITS = 18;
/** The store has so many bytes for each slot, which is less than an entry, so that most slots are free. */
const BYTES_PER_SLOT = 96;

/** Pairs of a key and an entry's address; 0 is none. */
const slots = heap.alloc(8 << MOST_BITS);
const firstEntry = (heap.alloc((BYTES_PER_SLOT << MOST_BITS) + 64) + 63) & ~63;
let nextEntry = firstEntry;
let slotBits = 0;
const KEYS = memory.data((MOST_COLUMNS + 8) * 4, 16);
const WORKINGS = memory.data(WORKINGS_BYTES, 16);

/** Forgets all entries, and goes on with 2 to the power of `bits` slots. Fewer are quicker to clear. */
export function clearColumns(bits: i32): void {
  slotBits = min(bits, MOST_BITS);
  memory.fill(slots, 0, 8 << slotBits);
  nextEntry = firstEntry;
}

/** Sets ENTRIES for a board whose roles are cast. */
export function lookUpColumns(board: usize): void {
  const width = widthOf(board);
  const entryBytes = LANES + laneVectors() * LANE_BYTES;
  if (nextEntry + width * entryBytes > firstEntry + (BYTES_PER_SLOT << slotBits)) clearColumns(slotBits);
  const roles = i32x4.splat((stage * 256 + saved * 16 + second + 2) * 0x9e3779b1);
  for (let x = 1; x <= width; x += 4) {
    const left = i32x4.mul(columnHashes(board, x - 1), i32x4.splat(0x2c1b3c6d));
    const right = i32x4.mul(columnHashes(board, x + 1), i32x4.splat(0x297a2d39));
    v128.store(KEYS + x * 4, i32x4.add(i32x4.add(left, right), v128.xor(columnHashes(board, x), roles)));
  }
  for (let x = 1; x <= width; x++) {
    const key = load<u32>(KEYS + x * 4);
    const slot = slots + (key >> (32 - slotBits)) * 8;
    if (load<u32>(slot) !== key || load<usize>(slot, 4) === 0) {
      store<u32>(slot, key);
      store<usize>(slot, nextEntry, 4);
      computeEntry(board, x, nextEntry, WORKINGS);
      nextEntry += entryBytes;
    }
    store<usize>(ENTRIES + x * 4, load<usize>(slot, 4));
  }
}
