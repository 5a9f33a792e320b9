import { KERNEL_CODE } from './kernel-code.ts';
import { WEIGHTS } from './weights.ts';

// The engine is compiled without the types of any platform, and all that it runs on have these.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  readonly Module: new (code: Uint8Array) => object;
  readonly Instance: new (module: object, imports: object) => { readonly exports: unknown };
};

interface Address {
  readonly value: number;
}

/** The exports of assembly/beam.ts, where they are described. */
export interface Kernel {
  /** Its buffer is replaced whenever it grows. */
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly ALL_WEIGHTS: Address;
  readonly GROUP_POINTS: Address;
  readonly PACKED: Address;
  readonly COUNTS: Address;
  readonly hadRoom: { readonly value: number };
  prepareHead(): void;
  clearColumns(bits: number): void;
  forgetRuns(): void;
  setRules(colours: number, leastGroup: number): void;
  setStyle(forChance: number, forOdds: number, trust: number): void;
  setGoal(bonus: number, pointsToBeat: number): void;
  prefer(asSaved: number, asSecond: number): void;
  bytesInUse(): number;
  begin(balls: number, columns: number, points: number, firstWidth: number, mostWidth: number, noise: number): void;
  isEmpty(balls: number): number;
  open(balls: number, width: number): number;
  expandRanks(from: number, to: number): number;
}

/** Hears of a finished game: the address of the node before its last move, that move, and the points of its groups. */
export type OnFinished = (node: number, move: number, points: number) => void;

/** Weights are written as one character each if they are small. A larger one has characters for carries before it. */
export const WEIGHT_DIGITS = { first: 40, last: 74, carries: 13 } as const;

export function readWeights(): Int16Array {
  const { first, last, carries } = WEIGHT_DIGITS;
  const weights: number[] = [];
  for (let i = 0, carried = 0; i < WEIGHTS.length; i++) {
    const digit = WEIGHTS.charCodeAt(i) - first;
    if (digit >= last) carried = carried * carries + digit - last;
    else {
      // 0, 1, 2, 3, 4 stand for 0, −1, 1, −2, 2.
      const folded = carried * last + digit;
      weights.push((folded >> 1) ^ -(folded & 1));
      carried = 0;
    }
  }
  return Int16Array.from(weights);
}

/** The smallest module that there is, which only a policy can refuse. */
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

function isForbidden(): boolean {
  try {
    return !new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    return true;
  }
}

let compiled: { module: object; weights: Int16Array } | undefined;

/** A kernel with its own memory and the network's weights, and the listener that its finished games go to. */
export interface Loan {
  readonly kernel: Kernel;
  finished: OnFinished;
}

/** A new kernel costs more than an easy board does, so one is kept between searches, unless it has grown past this. */
const MOST_IDLE_BYTES = 64e6;
let idle: Loan | undefined;

/** A kernel that behaves as a new one does. There is none where a page's policy forbids WebAssembly. */
export function borrowKernel(finished: OnFinished): Loan | undefined {
  const kept = idle;
  idle = undefined;
  if (kept) return Object.assign(kept, { finished });
  if (!compiled && isForbidden()) return undefined;
  compiled ??= {
    module: new WebAssembly.Module(Uint8Array.from(atob(KERNEL_CODE), (byte) => byte.charCodeAt(0))),
    weights: readWeights(),
  };
  const beam = { finished: (node: number, move: number, points: number): void => loan.finished(node, move, points) };
  const kernel = new WebAssembly.Instance(compiled.module, { beam }).exports as Kernel;
  const loan: Loan = { kernel, finished };
  new Int16Array(kernel.memory.buffer, kernel.ALL_WEIGHTS.value).set(compiled.weights);
  kernel.prepareHead();
  return loan;
}

export function giveBack(loan: Loan): void {
  if (loan.kernel.memory.buffer.byteLength <= MOST_IDLE_BYTES) idle = Object.assign(loan, { finished: () => {} });
}
