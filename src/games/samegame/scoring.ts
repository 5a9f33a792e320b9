import type { Scoring } from './state.ts';

export const STANDARD_SCORING: Scoring = { scoring: 'n-2', bonus: 1000, penalty: 'colour' };

/** The points for removing so many balls at once. */
export const groupPoints = ({ scoring }: Scoring, size: number): number =>
  size < 2 ? 0 : (size - (scoring === 'n-2' ? 2 : 1)) ** 2;

/** What the end of a game adds to the score, given the balls left of each colour. */
export function endPoints({ bonus, penalty }: Scoring, counts: Iterable<number>): number {
  let left = 0;
  let points = 0;
  for (const count of counts) {
    left += count;
    if (penalty === 'colour' && count > 2) points -= (count - 2) ** 2;
  }
  return left === 0 ? bonus : points;
}
