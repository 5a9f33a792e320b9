import type { SearchContext } from '../../../core/search.ts';
import { Ball } from './ball.ts';
import { type Board, type Line, type Puzzle, reverseLine } from './puzzle.ts';

/** The most positions that a ball may hold: about 110 MB. */
const MOST_KEPT = 4_500_000;
/** The most cells' worth of positions that a proof may look at. */
const MOST_WORK = 3e9;
const FIRST_WORK = 2e7;

/** A shortest win, `none-shorter` than the one known, or `open` if that is not settled. */
export type Verdict = Line | 'none-shorter' | 'open';

/** Exhaustive search: from the start and, when every winning arrangement is known, from all of them at once. */
export class Prover {
  /** The positions near the start. None within its radius wins. */
  readonly home: Ball;
  /** How many times larger each layer is than the one before. */
  private growth: number;
  private readonly positionWork: number;

  constructor(private readonly puzzle: Puzzle) {
    this.home = new Ball(puzzle, [puzzle.start]);
    this.growth = puzzle.followers[0].length;
    this.positionWork = puzzle.area + 20;
  }

  /** Grows `home` as far as is cheap. */
  *explore(known: number, context: SearchContext): Generator<undefined, Verdict> {
    const { home, puzzle } = this;
    while (home.radius < known - 1) {
      const { rimSize } = home;
      if (rimSize * this.growth * this.positionWork > FIRST_WORK) return 'open';
      const touch = yield* home.expand((board) => puzzle.wins(board), rimSize * this.growth, context);
      if (touch !== 'none') return touch === 'stopped' ? 'open' : touch;
      this.growth = home.rimSize / rimSize;
    }
    return 'none-shorter';
  }

  /** Whether `prove` has a fair chance to settle if a win of `known` moves is the shortest. */
  isFeasible(known: number, goals: readonly Board[] | undefined): boolean {
    const rims = goals ? [this.home.rimSize, goals.length] : [this.home.rimSize];
    for (let depth = this.home.radius + 1; depth < known; depth++) {
      const side = rims.indexOf(Math.min(...rims));
      rims[side] *= this.growth;
      if (depth < known - 1 ? rims[side] > MOST_KEPT : rims[side] * this.positionWork > MOST_WORK) return false;
    }
    return true;
  }

  /** Looks for a win shorter than `known`, growing whichever side is smaller. `goals` is every winning arrangement. */
  *prove(known: number, goals: readonly Board[] | undefined, context: SearchContext): Generator<undefined, Verdict> {
    const { home, puzzle } = this;
    const away = goals && new Ball(puzzle, goals);
    for (let depth = home.radius + 1; depth < known; depth++) {
      const [near, far] = away && away.rimSize < home.rimSize ? [away, home] : [home, away];
      const expected = near.rimSize * this.growth;
      const keeps = depth < known - 1 && expected <= MOST_KEPT;
      let met = -1;
      const meets = (board: Board, hash: number): boolean => {
        if (!far) return puzzle.wins(board);
        met = far.find(board, hash);
        return met >= 0;
      };
      const touch = yield* near.expand(meets, keeps ? expected : 0, context);
      if (touch === 'stopped') return 'open';
      if (touch !== 'none') {
        const line = [...touch, ...reverseLine(far?.lineTo(met) ?? [])];
        return near === home ? line : reverseLine(line);
      }
      if (!keeps && depth < known - 1) return 'open';
    }
    return 'none-shorter';
  }
}
