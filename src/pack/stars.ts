import { type Game, readBoard } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import { tryReplay } from '../core/replay.ts';
import type { LinkState } from '../games/link/state.ts';
import type { Match3State } from '../games/match3/state.ts';
import type { SameGameState } from '../games/samegame/state.ts';
import type { PackLevel } from './pack.ts';

// The one way to earn stars. A win is worth one, and each of two marks that it meets is worth another.

/** What stars are given for: more points or seconds left; or fewer moves, hints, or hints and shuffles together. */
export type StarMeasure = 'points' | 'seconds' | 'moves' | 'hints' | 'aids';

type Marks = readonly [two: number, three: number];

export interface StarScale {
  readonly measure: StarMeasure;
  readonly marks: Marks;
  /** Points that come only with the win. */
  readonly bonus: number;
}

/** What a level's own line reaches. */
interface Par {
  readonly points: number;
  readonly moves: number;
}

/** How a game stands, as far as stars go. */
export interface Performance {
  readonly score: number;
  /** The player's own moves. */
  readonly turns: readonly string[];
  readonly hints: number;
  /** Milliseconds on the clock. */
  readonly timeLeft: number;
}

/** A game's measure, and its marks for a level without `x-stars`: fixed ones, or those that follow from a par. */
interface Usual {
  readonly measure: StarMeasure;
  readonly bonus?: number;
  readonly marks: Marks | ((par: Par) => Marks);
}

/** Shares of some points, rounded down to figures that are easy to read. */
function sharesOf(points: number, shares: Marks, bonus = 0): Marks {
  const step = points > 2000 ? 100 : points > 200 ? 10 : 1;
  const [two, three] = shares.map((share) => bonus + Math.floor((points * share) / step) * step);
  return [two, three];
}

const FEW_HINTS: Usual = { measure: 'hints', marks: [2, 0] };

const USUAL: Readonly<Record<string, ((start: never) => Usual) | undefined>> = {
  samegame: ({ bonus }: SameGameState) => ({
    measure: 'points',
    bonus,
    marks: ({ points }) => sharesOf(points - bonus, [0.4, 0.8], bonus),
  }),
  link: ({ timeLeft }: LinkState) =>
    timeLeft === undefined
      ? { measure: 'aids', marks: [2, 0] }
      : { measure: 'seconds', marks: [Math.round((timeLeft * 0.2) / 1000), Math.round((timeLeft * 0.4) / 1000)] },
  loops: () => ({ measure: 'moves', marks: ({ moves }) => [2 * moves + 1, moves] }),
  match3: ({ rules: { stars } }: Match3State) => ({
    measure: 'points',
    // The solver sees the refills to come, so a player is asked for less of its score than in SameGame.
    marks: stars ? [stars[1], stars[2]] : ({ points }) => sharesOf(points, [0.4, 0.6]),
  }),
};

const usualOf = (game: Game, start: CommonState): Usual => USUAL[game.id]?.(start as never) ?? FEW_HINTS;

export const isMoreBetter = (measure: StarMeasure): boolean => measure === 'points' || measure === 'seconds';

/** The text of a level's `x-stars`, and its marks if they are two whole numbers, the easier first. */
export function statedStars(game: Game, start: CommonState): { text: string; marks?: Marks } | undefined {
  const text = start.designerData?.find(({ key }) => key === 'x-stars')?.value;
  if (text === undefined) return undefined;
  const [two, three] = text.split(/[\s,;]+/).map(Number);
  const isInOrder = isMoreBetter(usualOf(game, start).measure) ? two <= three : two >= three;
  return { text, marks: /^\d{1,15}[\s,;]+\d{1,15}$/.test(text) && isInOrder ? [two, three] : undefined };
}

/** Whether a level leaves its stars to the solver's par. */
export const takesPar = (game: Game, start: CommonState): boolean =>
  typeof usualOf(game, start).marks === 'function' && !statedStars(game, start)?.marks;

/** What a line reaches, if it wins. One that was written down before its board was edited may not. */
export function parOf(game: Game, start: CommonState, line: readonly string[] | undefined): Par | undefined {
  const end = line && tryReplay(game, start, line);
  return end && game.status(end) === 'won' ? { points: end.score, moves: line.length } : undefined;
}

/** What a level asks for two stars and for three. Where that takes a par and it has none, they go by hints. */
export function scaleOf(game: Game, { board, solution }: Pick<PackLevel, 'board' | 'solution'>): StarScale {
  const start = readBoard(game, board);
  const { measure, marks: usual, bonus = 0 } = usualOf(game, start);
  const marks = statedStars(game, start)?.marks ?? usual;
  if (typeof marks !== 'function') return { measure, marks, bonus };
  const par = parOf(game, start, solution);
  return par ? { measure, marks: marks(par), bonus } : { measure: 'hints', marks: [2, 0], bonus: 0 };
}

/** The stars of a win with these figures. Against the clock, the third also takes a game without a shuffle. */
export function starsFor({ measure, marks }: StarScale, { score, turns, hints, timeLeft }: Performance): number {
  const shuffles = turns.filter((move) => move.startsWith('shuffle')).length;
  // The time counts as the clock shows it, which is rounded up.
  const seconds = Math.ceil(timeLeft / 1000);
  const figure = { points: score, seconds, moves: turns.length, hints, aids: hints + shuffles }[measure];
  const met = marks.filter((mark) => (isMoreBetter(measure) ? figure >= mark : figure <= mark)).length;
  return Math.min(1 + met, measure === 'seconds' && shuffles > 0 ? 2 : 3);
}

/**
 * The stars that a game in play is being played for. In points that is the next mark, and 4 once both are passed; the
 * other measures slip away, and give the most that are still to be had.
 */
export function starsInReach(scale: StarScale, now: Performance): number {
  if (scale.measure === 'points') return starsFor(scale, { ...now, score: now.score + scale.bonus }) + 1;
  return starsFor(scale, { ...now, turns: [...now.turns, ''] });
}
