import { checkNumber, wrongArgument } from '../../core/arguments.ts';
import type { Scoring } from './state.ts';

export const STANDARD_SCORING: Scoring = { scoring: 'n-2', bonus: 1000, penalty: 'colour' };
const POPSTAR_SCORING: Scoring = { scoring: 'popstar', bonus: 2000, penalty: 'none' };

/** The bonus and penalty that go with a formula, unless a board says otherwise. */
export const usualScoring = (scoring: Scoring['scoring']): Scoring =>
  scoring === 'popstar' ? POPSTAR_SCORING : { ...STANDARD_SCORING, scoring };

const FORMULAS: Record<Scoring['scoring'], (size: number) => number> = {
  'n-2': (size) => (size - 2) ** 2,
  'n-1': (size) => (size - 1) ** 2,
  'n(n-1)': (size) => size * (size - 1),
  'n^2': (size) => size ** 2,
  popstar: (size) => 5 * size ** 2,
};

/** The fewest balls that a move may take. */
export const leastGroup = ({ group = 2 }: { readonly group?: number }): number => group;

/** The points for removing so many balls at once: none if they are too few to be taken. */
export function groupPoints(rules: Scoring & { readonly group?: number }, size: number): number {
  if (!FORMULAS[rules?.scoring]) throw wrongArgument('the rules', 'a position of samegame, or its scoring', rules);
  checkNumber('the size', size);
  return size < leastGroup(rules) ? 0 : FORMULAS[rules.scoring](size);
}

/** The bonus for ending with so many balls left. It never grows with their number. */
export function bonusWith({ scoring, bonus }: Scoring, left: number): number {
  if (scoring === 'popstar' && left < 10) return Math.max(bonus - 20 * left ** 2, 0);
  return left === 0 ? bonus : 0;
}

/** What the end of a game adds to the score, given the balls left of each colour. */
export function endPoints(rules: Scoring, counts: Iterable<number>): number {
  let left = 0;
  let points = 0;
  for (const count of counts) {
    left += count;
    if (rules.penalty === 'colour' && count > 2) points -= (count - 2) ** 2;
  }
  return points + bonusWith(rules, left);
}
