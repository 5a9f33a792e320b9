import type { Obstacle } from '../errors.ts';
import { BOTTOM, LEFT, RIGHT, SIDES, TOP } from '../sides.ts';
import type { Puzzle } from './puzzle.ts';

/** A proof by counting that no arrangement wins, if there is one. */
export function findObstacle(puzzle: Puzzle): Obstacle | undefined {
  const { start, slack, reach, centre } = puzzle;
  if (centre >= 0 && (slack < 0 || start.includes(0))) return 'loops.too-few-lines';
  if (centre >= 0 && !puzzle.isOneNetwork(start.map(() => 15))) return 'loops.walled-off';
  const pointing = (side: number): number => start.filter((tile) => tile & side).length;
  if (Math.abs(pointing(LEFT) - pointing(RIGHT)) + Math.abs(pointing(TOP) - pointing(BOTTOM)) > slack) {
    return 'loops.unpaired';
  }
  const room = (n: number): number => reach.filter((other, at) => (at & 3) === n && other >= 0).length;
  const stopped = SIDES.map((side, n) => Math.max(0, pointing(side) - room(n)));
  return stopped.reduce((sum, count) => sum + count) > slack ? 'loops.no-room' : undefined;
}
