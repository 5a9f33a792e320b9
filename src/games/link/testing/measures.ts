import type { Chance } from '../../../core/chance.ts';
import { type LinkState, link } from '../index.ts';

/** The share of games that clear a board when each move is drawn evenly from the legal ones. */
export function clearRate(start: LinkState, games: number, chance: Chance): number {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    let state = start;
    for (let moves = link.legalMoves(state); moves.length > 0; moves = link.legalMoves(state)) {
      state = link.apply(state, chance.pick(moves)).state;
    }
    if (link.status(state) === 'won') wins++;
  }
  return wins / games;
}

/** How many pairs of equal tiles lie side by side. */
export function equalNeighbours({ cells, width }: LinkState): number {
  const across = cells.filter((kind, index) => kind > 0 && index % width > 0 && cells[index - 1] === kind);
  return across.length + cells.filter((kind, index) => kind > 0 && cells[index + width] === kind).length;
}
