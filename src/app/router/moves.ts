import { coreError } from '../../core/core-errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { checkMoveCount } from '../../core/replay.ts';

/** The moves of a link, which are joined by spaces. Too many are refused before any is played. */
export function readMoves(listed: string): string[] {
  if (listed.length > LIMITS.text) throw coreError('text.too-long');
  const moves = listed.split(/\s+/).filter(Boolean);
  checkMoveCount(moves);
  return moves;
}
