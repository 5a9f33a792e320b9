import type { Chance } from '../../../core/chance.ts';
import type { SearchContext } from '../../../core/search.ts';
import { anneal } from './anneal.ts';
import { Enumeration } from './enumerate.ts';
import type { Board, Puzzle } from './puzzle.ts';
import { isReachable } from './reachable.ts';

const MOST_GOALS = 100_000;
const MOST_LISTING_SLICES = 1000;

const differences = (a: Board, b: Board): number => a.reduce((sum, tile, cell) => sum + Number(tile !== b[cell]), 0);

/** The winning arrangements that shifts can reach, as far as they are known. */
export class Goals {
  /** Whether some winning arrangement was out of reach. */
  sawUnreachable = false;
  private readonly listed: Board[] = [];
  private readonly annealed: Board[] = [];
  private readonly enumeration: Enumeration;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly chance: Chance,
  ) {
    this.enumeration = new Enumeration(puzzle, (goal) => this.admit(goal, this.listed));
  }

  /** Every one of them, once that is certain. */
  get all(): readonly Board[] | undefined {
    return this.enumeration.finished ? this.listed : undefined;
  }

  get known(): readonly Board[] {
    return this.all ?? [...this.listed, ...this.annealed];
  }

  private admit(goal: Board, list: Board[]): boolean {
    const reachable = isReachable(this.puzzle, goal);
    if (reachable) list.push(goal);
    else this.sawUnreachable = true;
    return reachable;
  }

  private listMore(): boolean {
    if (this.enumeration.finished || this.listed.length >= MOST_GOALS) return false;
    this.enumeration.advance();
    return true;
  }

  *list(context: SearchContext): Generator<undefined, void> {
    for (let slice = 0; slice < MOST_LISTING_SLICES && context.spent() < 1 && this.listMore(); slice++) yield;
  }

  /**
   * One that resembles a board. While none is known, backtracking runs beside the annealing, since it alone can prove
   * that there is none. Gives `undefined` on that proof, or when the budget is spent.
   */
  *near(board: Board, effort: number, context: SearchContext): Generator<undefined, Board | undefined> {
    const isEmpty = (): boolean => this.listed.length + this.annealed.length === 0;
    for (let attempt = 0; !this.all && (attempt === 0 || isEmpty()); attempt++) {
      const slices = Math.ceil(this.puzzle.area / 100) * effort * Math.ceil(1.5 ** Math.min(attempt, 14));
      let found: Board | undefined;
      for (found of anneal(this.puzzle, { near: board, staysClose: attempt % 4 === 0, slices }, this.chance)) {
        if (isEmpty() && (!found || this.sawUnreachable)) this.listMore();
        yield;
        if (context.spent() >= 1 || this.all) break;
      }
      if (found && this.admit(found, this.annealed)) return found;
      if (context.spent() >= 1) break;
    }
    const candidates = this.known.slice(-2000);
    const distances = candidates.map((goal) => differences(goal, board));
    return candidates[distances.indexOf(Math.min(...distances))];
  }
}
