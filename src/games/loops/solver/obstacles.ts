import { BOTTOM, LEFT, RIGHT, SIDES, TOP } from '../sides.ts';
import type { Puzzle } from './puzzle.ts';

/** Why a board cannot be won, in English by code. */
export const obstacles = {
  'loops.unpaired': 'The line ends cannot pair up: more of them point one way than the opposite way.',
  'loops.no-room': 'Too many lines point the same way, so some must run into a wall or the edge.',
  'loops.too-few-lines': 'These tiles have too few lines to join every cell.',
  'loops.walled-off': 'Walls shut some cells off from the centre.',
  'loops.no-arrangement': 'No arrangement of these tiles wins.',
  'loops.out-of-reach': 'These tiles have a winning arrangement, but no shifts reach it.',
  'loops.fixed-order': 'In a single row or column the tiles keep their order, and no shift of it wins.',
} as const;

export type Obstacle = keyof typeof obstacles;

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
