import { isClockMove, passTime } from '../../core/clock.ts';
import { coreError } from '../../core/core-errors.ts';
import type { Status, Step } from '../../core/game.ts';
import { readPair, writeCell, writePair } from '../../core/grid.ts';
import { type Board, cellOf, loadBoard, placeOf, saveBoard } from './engine/board.ts';
import { LOOSE } from './engine/pieces.ts';
import { play } from './engine/play.ts';
import { findSwaps, swapFrom, swapOf, swapTo } from './engine/swaps.ts';
import { match3Error } from './errors.ts';
import type { Match3Event } from './events.ts';
import { record } from './recorder.ts';
import type { Match3State } from './state.ts';

export function status({ goals, movesLeft, timeLeft, stuck }: Match3State): Status {
  if (goals.length > 0 && goals.every(({ left }) => left <= 0)) return 'won';
  return stuck || movesLeft === 0 || timeLeft === 0 ? 'over' : 'playing';
}

export const writeSwap = (board: Board, swap: number): string =>
  writePair(placeOf(board, swapFrom(swap)), placeOf(board, swapTo(swap)));

export const listSwaps = (board: Board): number[] => [...board.swaps.subarray(0, findSwaps(board))];

/** The swap that a move names, or an error that says why it is not legal. */
export function readSwap(board: Board, move: string): number {
  const [a, b] = readPair(board, move);
  if (Math.abs(a.x - b.x) + Math.abs(a.y - b.y) !== 1) throw match3Error('match3.not-neighbours');
  const [from, to] = [a, b].map((place) => {
    const cell = cellOf(board, place);
    if (board.pieces[cell] & LOOSE) return cell;
    throw match3Error('match3.fixed', { cell: writeCell(place) });
  });
  if (!listSwaps(board).includes(swapOf(Math.min(from, to), Math.max(from, to)))) throw match3Error('match3.no-line');
  return swapOf(from, to);
}

export function legalMoves(state: Match3State): string[] {
  const board = loadBoard(state);
  return status(state) === 'playing' ? listSwaps(board).map((swap) => writeSwap(board, swap)) : [];
}

export function apply(state: Match3State, move: string): Step<Match3State, Match3Event> {
  if (status(state) !== 'playing') throw coreError('move.game-ended');
  if (isClockMove(move)) return { state: { ...state, timeLeft: passTime(state.timeLeft, move) }, events: [] };
  const board = loadBoard(state);
  const recorded = record(board, state);
  play(board, readSwap(board, move));
  const { events, ...identities } = recorded();
  return { state: { ...saveBoard(board, state), ...identities }, events };
}
