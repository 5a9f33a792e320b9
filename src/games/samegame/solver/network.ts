import type { Bitboard } from './bitboard.ts';
import { ColumnCache } from './column-cache.ts';
import * as layout from './layout.ts';

const { COUNT_BIAS, FACT_WEIGHTS, FACTS } = layout;

/** A colour with this share of the commonest one's balls may be saved up in its place. */
export const NEARLY = 0.8;

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** The weights of the columns' two terms for clearing, by the balls left. */
export const clearScale = (balls: number): number => 1 / Math.sqrt(balls + 10);
export const lateScale = (balls: number): number => 4 / (balls + 6);

/**
 * Estimates what a position will yield. Each colour is a chain of columns, in which a link holds with some chance, and
 * the balls between two breaks go as one group. All colours share their weights, apart from the commonest, which good
 * play saves up; so neither mirroring, recolouring nor the number of colours matters to the network.
 */
export class Network {
  /** For each colour, the share that it will score of what it would as a single group. */
  readonly gathered: Float64Array;
  /** The log-odds that the board will be cleared, or nearly. */
  clearOdds = 0;
  /** The colour that is saved up: the commonest, or the favourite while that is nearly as common. */
  saved = 0;
  readonly facts = new Float64Array(FACTS);
  readonly columns: ColumnCache;

  constructor(
    private readonly weights: Float64Array,
    shape: Bitboard,
  ) {
    this.gathered = new Float64Array(shape.colours);
    this.columns = new ColumnCache(weights, shape);
  }

  /** Sets `gathered` and `clearOdds` for a board that has balls. */
  evaluate(board: Bitboard, favourite = -1): void {
    const { weights, gathered, facts } = this;
    const { colours, counts, width, balls } = board;
    const { entries, places } = this.columns;
    let saved = 0;
    for (let colour = 1; colour < colours; colour++) if (counts[colour] > counts[saved]) saved = colour;
    if (favourite >= 0 && counts[favourite] >= NEARLY * counts[saved]) saved = favourite;
    this.saved = saved;
    this.columns.look(board, saved);

    let odds = 0;
    let coloursLeft = 0;
    let countSquares = 0;
    for (let colour = 0; colour < colours; colour++) {
      const count = counts[colour];
      gathered[colour] = count === 0 ? 0 : this.expectedSquares(width, colour) / (count * count);
      if (count === 0) continue;
      coloursLeft++;
      odds += weights[COUNT_BIAS + Math.min(count, 15)];
      if (colour !== saved) countSquares += count * count;
    }
    let clear = 0;
    let clearLate = 0;
    for (let x = 1; x <= width; x++) {
      clear += entries[places[x] + colours * 3];
      clearLate += entries[places[x] + colours * 3 + 1];
    }
    const root = Math.sqrt(balls);
    const others = balls - counts[saved] + 1;
    facts[0] = 1;
    facts[1] = root / 4 - 2;
    facts[2] = 4 / root;
    facts[3] = width / root;
    facts[4] = root / width;
    facts[5] = (4 * counts[saved]) / balls - 1;
    facts[6] = (4 * countSquares) / (others * others) - 1;
    facts[7] = ((coloursLeft - 4) * root) / 10;
    facts[8] = 3 * gathered[saved] - 1;
    facts[9] = balls / 100 - 1;
    for (let fact = 0; fact < FACTS; fact++) odds += facts[fact] * weights[FACT_WEIGHTS + fact];
    this.clearOdds = odds + clear * clearScale(balls) + clearLate * lateScale(balls);
  }

  /** The expected sum of the squared sizes of a colour's groups. */
  private expectedSquares(width: number, colour: number): number {
    const { entries, places } = this.columns;
    let squares = 0;
    /** The balls expected in the group that reaches this column from the left. */
    let carried = 0;
    let oddsAgainst = 0;
    for (let x = 1; x <= width; x++) {
      const at = (places[x] + colour * 3) & 0xffffff;
      const balls = entries[at + 2];
      carried *= 1 / (1 + oddsAgainst * entries[at]);
      squares += balls * (balls + 2 * carried);
      carried += balls;
      oddsAgainst = entries[at + 1];
    }
    return squares;
  }
}
