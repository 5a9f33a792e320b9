import { type Chance, createChance } from './chance.ts';
import { advance, readBoard, writeBoard } from './game.ts';
import { gradeGame } from './grading.ts';
import { freeMove, type Grade, type Measure } from './judge.ts';
import type { CommonState } from './level.ts';
import { type Search, type SearchContext, shareOf, silently } from './search.ts';
import type { Goal, Solver } from './solver.ts';

/** Drills are dealt at levels from 1 to this. */
export const HARDEST_DRILL = 10;
/** No one position may use more than this part of the time that is left. */
const CANDIDATE_SHARE = 0.25;

/** A position in which a mistake waits. */
export interface Trap {
  /** Board text. */
  readonly board: string;
  /** What it is played for. By default, the game's own aim. */
  readonly goal?: Goal;
  /** The mistake. */
  readonly move: string;
  /** The best line known, or its first move alone. */
  readonly line: readonly string[];
}

/** A move that was tried in a position, beside the best line known from there. */
export type Try = Pick<Trap, 'board' | 'goal' | 'move'> & Partial<Pick<Trap, 'line'>>;

export interface Ruling {
  /** `aside` is a move that answers nothing, such as a shuffle. `unsure` is one that the search could not decide. */
  readonly verdict: 'good' | 'mistake' | 'aside' | 'unsure';
  readonly measure: Measure;
  readonly grade: Grade;
}

/** Searches for whether a move is as good as the best. */
export function* ruleOn<State extends CommonState>(
  solver: Solver<State>,
  { board, goal, move, line = [] }: Try,
  context: SearchContext,
): Search<Ruling> {
  const { game } = solver;
  const state = readBoard(game, board);
  const free = { measure: 'none', grade: freeMove(move) } as const;
  if (solver.revives?.(state, move)) return { ...free, verdict: 'aside' };
  // One move may be spelled in several ways, so positions are compared.
  const after = (each: string): string => writeBoard(game, advance(game, state, each));
  if (line.length > 0 && after(line[0]) === after(move)) return { ...free, verdict: 'good' };
  const { measure, grades } = yield* silently(gradeGame(solver, { board, moves: [move], goal, plan: line }, context));
  const [grade] = grades;
  const isUnsure = grade.pending || (measure === 'win' && !grade.exact);
  return { verdict: grade.mistake ? 'mistake' : isUnsure ? 'unsure' : 'good', measure, grade };
}

function mostAppealing<State extends CommonState>(solver: Solver<State>, state: State, chance: Chance): string[] {
  return chance
    .shuffle(solver.game.legalMoves(state).filter((move) => !solver.revives?.(state, move)))
    .map((move) => ({ move, appeal: solver.drills?.appeal(state, move) ?? 0 }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ move }) => move);
}

/** Searches for a short position that can be won, and whose most appealing move is proved to be a mistake. */
export function* dealDrill<State extends CommonState>(
  solver: Solver<State>,
  level: number,
  context: SearchContext,
): Search<Trap | undefined> {
  const { game, drills } = solver;
  for (let count = 0; drills && context.spent() < 1; count++) {
    yield;
    // Each has a chance of its own, since a deal that draws nothing from a shared one would come again for ever.
    const chance = createChance(`${context.seed}/${count}`);
    const state = drills.deal(Math.min(level, HARDEST_DRILL), chance);
    const [move] = game.status(state) === 'playing' ? mostAppealing(solver, state, chance) : [];
    if (move === undefined) continue;
    const tried = { board: writeBoard(game, state), goal: 'clear', move } as const;
    const { mistake, exact, line } = (yield* silently(ruleOn(solver, tried, shareOf(context, CANDIDATE_SHARE)))).grade;
    if (mistake && exact && line) return { ...tried, line };
  }
  return undefined;
}
