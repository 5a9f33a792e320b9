import { isClockMove } from '../../../core/clock.ts';
import type { CommonState } from '../../../core/level.ts';
import type { Advice, GameView } from '../../../play/view.ts';
import { venue } from '../../ui/venue.ts';

/** Where a move is played, as its game's hints show it. A shuffle or a clock move, which no hint gives, is nowhere. */
export function pointAt(view: GameView, state: CommonState, move: string | undefined): Advice | undefined {
  if (move === undefined || isClockMove(move)) return undefined;
  try {
    return view.words.showHint({ kind: 'guess', moves: [move] }, state, venue);
  } catch {
    return undefined;
  }
}
