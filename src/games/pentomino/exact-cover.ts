/** A way to use a piece: once on these cells or, for a pair of images, `uses` times. */
export interface Fit {
  readonly piece: number;
  readonly cells: readonly number[];
  readonly uses?: number;
}

const COVERED = 1 << 28;
const MOST_USES = 2;

/** How the board stands after some fits. */
interface Level {
  /** A bit for each fit that is still possible. */
  readonly possible: Int32Array;
  /** For each cell, how many of those cover it. For a covered cell it is `COVERED`. */
  readonly choices: Int32Array;
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** A board being filled, which always knows how many fits are left for each open cell. */
export class ExactCover {
  readonly #fits: readonly Fit[];
  /** The open cells at the start, in the order in which ties are broken. */
  readonly #cells: readonly number[];
  readonly #left: number[];
  readonly #words: number;
  /** Rows of bits: the fits on each cell, and those of each piece that need more than 0 and more than 1 copy. */
  readonly #ofCell: Int32Array;
  readonly #ofPiece: Int32Array;
  /** The cells of all fits end to end, and where those of each begin. */
  readonly #parts: Int32Array;
  readonly #starts: Int32Array;
  readonly #levels: Level[];
  #depth = 0;

  constructor(cells: readonly number[], copies: readonly number[], fits: readonly Fit[]) {
    const words = (fits.length >> 5) + 1;
    const possible = new Int32Array(words);
    const choices = new Int32Array(Math.max(-1, ...cells) + 1);
    this.#fits = fits;
    this.#cells = cells;
    this.#left = [...copies];
    this.#words = words;
    this.#levels = [{ possible, choices }];
    this.#ofCell = new Int32Array(choices.length * words);
    this.#ofPiece = new Int32Array(copies.length * MOST_USES * words);
    this.#starts = new Int32Array(fits.length + 1);
    this.#parts = new Int32Array(fits.reduce((sum, fit) => sum + fit.cells.length, 0));
    for (let index = 0, part = 0; index < fits.length; index++) {
      const { piece, cells: own, uses = 1 } = fits[index];
      const [word, bit] = [index >> 5, 1 << index];
      possible[word] |= bit;
      for (let left = 0; left < uses; left++) this.#ofPiece[(piece * MOST_USES + left) * words + word] |= bit;
      for (const cell of own) {
        this.#ofCell[cell * words + word] |= bit;
        this.#parts[part++] = cell;
        choices[cell]++;
      }
      this.#starts[index + 1] = part;
    }
  }

  /** The fits for the first of the open cells that have fewest, or `undefined` if the board is full. */
  tightest(): number[] | undefined {
    const { possible, choices } = this.#levels[this.#depth];
    let best = -1;
    let fewest = COVERED / 2;
    for (let at = 0; at < this.#cells.length && fewest > 0; at++) {
      if (choices[this.#cells[at]] >= fewest) continue;
      best = this.#cells[at];
      fewest = choices[best];
    }
    if (best < 0) return undefined;
    const fits: number[] = [];
    for (let word = 0; fits.length < fewest; word++) {
      for (let bits = possible[word] & this.#ofCell[best * this.#words + word]; bits !== 0; bits &= bits - 1)
        fits.push(word * 32 + lowestBit(bits));
    }
    return fits;
  }

  lay(fit: number): void {
    const { piece, uses = 1 } = this.#fits[fit];
    const [words, parts, starts, ofCell] = [this.#words, this.#parts, this.#starts, this.#ofCell];
    const before = this.#levels[this.#depth++];
    this.#levels[this.#depth] ??= { possible: before.possible.slice(), choices: before.choices.slice() };
    const { possible, choices } = this.#levels[this.#depth];
    this.#left[piece] -= uses;
    const left = this.#left[piece];
    choices.set(before.choices);
    for (let word = 0; word < words; word++) {
      possible[word] = before.possible[word];
      if (possible[word] === 0) continue;
      let lost = left < MOST_USES ? this.#ofPiece[(piece * MOST_USES + left) * words + word] : 0;
      for (let part = starts[fit]; part < starts[fit + 1]; part++) lost |= ofCell[parts[part] * words + word];
      lost &= possible[word];
      for (possible[word] ^= lost; lost !== 0; lost &= lost - 1) {
        const other = word * 32 + lowestBit(lost);
        for (let part = starts[other], end = starts[other + 1]; part < end; part++) choices[parts[part]]--;
      }
    }
    for (let part = starts[fit]; part < starts[fit + 1]; part++) choices[parts[part]] = COVERED;
  }

  /** Takes back the fit that was laid last. */
  lift(fit: number): void {
    const { piece, uses = 1 } = this.#fits[fit];
    this.#left[piece] += uses;
    this.#depth--;
  }
}
