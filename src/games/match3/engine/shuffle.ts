import { createChance } from '../../../core/chance.ts';
import type { Board } from './board.ts';
import { COLOUR, LOOSE, SPECIAL, SWEET, UNDRAWN } from './pieces.ts';
import { findSwaps, isInLine, nextLine } from './swaps.ts';

/** Attempts times sweets. Small boards, where few arrangements may do, get thousands of attempts. */
const EFFORT = 40_000;
const REPAIR_PASSES = 30;

/** The places where a swap could be set up: two neighbours for specials, or three cells for one colour. */
function swapSites({ pieces, stride }: Board, sweets: readonly number[]): number[][] {
  const sides = [1, -1, stride, -stride];
  const sites: number[][] = [];
  for (const from of sweets) {
    for (const to of sides.map((side) => from + side).filter((cell) => pieces[cell] & LOOSE)) {
      sites.push([from, to]);
      for (const side of sides) {
        for (const far of [2 * side, -side]) sites.push([from, to + side, to + far]);
      }
    }
  }
  return sites.filter((site) => site.every((cell, i) => pieces[cell] & SWEET && site.indexOf(cell) === i));
}

/**
 * Rearranges the loose sweets so that there is no line and at least one swap: a random order, then a swap set up at a
 * random site, then lines broken by trading sweets. If no attempt works, neither the board nor its chance changes.
 */
export function shuffle(board: Board): void {
  const { pieces, chance } = board;
  const seed = chance.seed();
  const before = pieces.slice();
  const origins = pieces.map((_, cell) => cell);
  const sweets = board.cells.filter((cell) => (pieces[cell] & UNDRAWN) === UNDRAWN);
  const sites = swapSites(board, sweets);
  const trade = (a: number, b: number): void => {
    [pieces[a], pieces[b], origins[a], origins[b]] = [pieces[b], pieces[a], origins[b], origins[a]];
  };

  for (let effort = 0; effort < EFFORT && sites.length > 0; effort += sweets.length) {
    sweets.forEach((cell, i) => {
      trade(cell, sweets[chance.below(i + 1)]);
    });
    const site = chance.pick(sites);
    const wanted = site.length === 2 ? SPECIAL : pieces[chance.pick(site)] & COLOUR;
    const free = sweets.filter((cell) => !site.includes(cell));
    for (const cell of site) {
      const donor = free.find((other) => pieces[other] & wanted);
      if (donor && pieces[cell] & LOOSE && !(pieces[cell] & wanted)) trade(cell, donor);
    }
    for (let pass = 0; pass < REPAIR_PASSES && nextLine(board, board.first); pass++) {
      for (const cell of free) {
        if (!isInLine(board, cell)) continue;
        const other = chance.pick(free);
        trade(cell, other);
        if (isInLine(board, other)) trade(cell, other);
      }
    }
    if (!nextLine(board, board.first) && findSwaps(board)) {
      board.shuffles++;
      board.sink?.shuffle(origins);
      return;
    }
  }
  pieces.set(before);
  board.chance = createChance(seed);
}
