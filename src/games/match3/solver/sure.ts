import { type Cell, indexOf } from '../../../core/grid.ts';
import { nameCells, type Reason, reasonMaker } from '../../../core/reason.ts';
import { isPair } from '../engine/blasts.ts';
import { isWon } from '../engine/board.ts';
import { trialBoard } from '../engine/copy.ts';
import { BOMB, blockerTarget, PROPELLER, pieceOf, RAINBOW, SPECIAL } from '../engine/pieces.ts';
import { beginSwap } from '../engine/play.ts';
import { swapFrom, swapTo } from '../engine/swaps.ts';
import type { Match3Event } from '../events.ts';
import { record } from '../recorder.ts';
import { readSwap } from '../rules.ts';
import type { Match3State } from '../state.ts';
import { parseTile } from '../tile.ts';

export const match3Reasons = {
  'match3.wins': 'This meets the last goal, whatever falls in.',
  'match3.pair': 'This swaps a {first} with a {second}.',
  'match3.makes': 'This makes a {made}.',
  'match3.fires': 'This fires a {fired}.',
  'match3.line': 'This is a plain match.',
  'match3.too-few': 'The goal needs {wanted} more of colour {colour}, but only {count} {count|is|are} left.',
} as const;

export const reason = reasonMaker(match3Reasons);

/** Whether anything is left to chance: new sweets, or where a blocker spreads. */
export function hasChance(state: Match3State): boolean {
  if (state.rules.refill) return true;
  const { rulebook, left } = trialBoard(state, true);
  return rulebook.spreading.some((piece) => left[blockerTarget(piece)] > 0);
}

const nameOf = (piece: number): string => {
  if (!(piece & SPECIAL)) return 'sweet';
  return piece & RAINBOW ? 'rainbow' : piece & BOMB ? 'bomb' : piece & PROPELLER ? 'propeller' : 'clearer';
};

const HAULS = {
  sweets: ['sweet', 'sweets'],
  blockers: ['layer of a blocker', 'layers of blockers'],
  locks: ['lock', 'locks'],
  jelly: ['layer of jelly', 'layers of jelly'],
} as const;

type Haul = Record<keyof typeof HAULS, number>;

function wordHaul(haul: Haul): string {
  const parts = Object.entries(HAULS).flatMap(([name, [one, many]]) => {
    const count = haul[name as keyof Haul];
    return count > 0 ? `${count} ${count === 1 ? one : many}` : [];
  });
  return `It surely takes ${[parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(' and ')}.`;
}

/** What a swap does in its first wave, in which no new sweet has a part. Its cells are those that the wave hits. */
export function whatItSurelyDoes(state: Match3State, move: string): Reason {
  const events: Match3Event[] = [];
  const board = trialBoard(state, true);
  const swap = readSwap(board, move);
  const [a, b] = [board.pieces[swapFrom(swap)], board.pieces[swapTo(swap)]];
  board.ids = new Int32Array(board.pieces.length);
  record(board, events);
  beginSwap(board, swap);
  const haul: Haul = { sweets: 0, blockers: 0, locks: 0, jelly: 0 };
  const hit: Cell[] = [];
  let [made, fired] = [0, 0];
  const end = events.findIndex(({ type }) => type === 'score');
  for (const event of events.slice(0, end)) {
    if (event.type === 'spawn') made ||= pieceOf(event.tile);
    if (event.type !== 'remove' && event.type !== 'change' && event.type !== 'jelly') continue;
    hit.push(event.at);
    if (event.type === 'jelly') haul.jelly++;
    else if (parseTile(event.tile).kind === 'blocker') haul.blockers++;
    else if (event.type === 'remove') {
      haul.sweets++;
      if (pieceOf(event.tile) & SPECIAL) fired ||= pieceOf(event.tile);
    } else if (state.cells[indexOf(state, event.at)].includes('!') && !event.tile.includes('!')) haul.locks++;
  }
  const cells = nameCells(
    state,
    hit.map((cell) => indexOf(state, cell)),
  );
  const [first, second] = [a, b].sort((x, y) => (y & SPECIAL) - (x & SPECIAL)).map(nameOf);
  const what = isPair(a, b)
    ? reason('match3.pair', cells, { first, second })
    : made
      ? reason('match3.makes', cells, { made: nameOf(made) })
      : fired
        ? reason('match3.fires', cells, { fired: nameOf(fired) })
        : reason('match3.line', cells);
  const { code, text } = isWon(board) ? reason('match3.wins', cells) : what;
  const params = { ...what.params, ...haul };
  return { ...what, code, params, text: `${text} ${wordHaul(haul)}` };
}
