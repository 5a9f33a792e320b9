// Prints the cost of one input at one size. It has its own process, so that the heap holds nothing else.
import { warmMedian } from '../harness.ts';
import { SCALES, type ScaleCost } from './scales.ts';

const WARM_UP_MS = 300;

function heapInUse(): number {
  // One collection can leave behind what it has only just found dead.
  for (let round = 0; round < 3; round++) globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

const [index, size] = process.argv.slice(2).map(Number);
const work = SCALES[index].prepare(size);
for (const until = performance.now() + WARM_UP_MS; performance.now() < until; ) work();
const ms = warmMedian(work, 5, 0);
// Many small results are kept, so that they stand out from the heap's own noise.
const kept = Math.ceil(WARM_UP_MS / ms);
const before = heapInUse();
const results = Array.from({ length: kept }, work);
const cost: ScaleCost = { ms, kB: (heapInUse() - before) / results.length / 1000 };
console.log(JSON.stringify(cost));
