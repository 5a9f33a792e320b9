import type { Game } from '../../core/game.ts';
import { deal, dealSettings, presets } from './deal.ts';
import { apply, closedShapes, legalMoves, status } from './rules.ts';
import type { LoopsEvent, LoopsState } from './state.ts';
import { format, snapshot, start } from './text.ts';

export { type Shape, shapesOf } from './shapes.ts';
export type { LoopsEvent, LoopsMode, LoopsState, LoopsTile } from './state.ts';

/** Loops: shift rows and columns of line tiles to close shapes. It also plays Netslide. */
export const loops: Game<LoopsState, LoopsEvent> = {
  id: 'loops',
  format,
  presets,
  dealSettings,
  deal,
  start,
  snapshot,
  legalMoves,
  apply,
  status,
  timeLeft: (state) => state.timeLeft,
  facts: (state) => ({
    closedShapes: closedShapes(state)
      .map(({ cells }) => cells.length)
      .sort((a, b) => b - a),
  }),
};

export default loops;
