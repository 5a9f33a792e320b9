import type { Bitboard, Group } from './bitboard.ts';
import { Network, sigmoid } from './network.ts';
import type { Puzzle } from './puzzle.ts';
import { readWeights } from './weights.ts';

export const P: { odds: number; bonus: number; lift: number; weights?: Float64Array } = { odds: 30, bonus: 1, lift: 0 };

/** Turns the network's estimates into the value of a position under a puzzle's goal and scoring. */
export class Judge {
  private readonly network: Network;

  constructor(
    private readonly puzzle: Puzzle,
    shape: Bitboard,
  ) {
    this.network = new Network(P.weights ?? readWeights(), shape);
  }

  setParent(_board: Bitboard): void {}

  hope(_board: Bitboard, _group: Group, _points: number): number {
    return Number.POSITIVE_INFINITY;
  }

  value(board: Bitboard, points: number, _hash: number): number {
    const { network, puzzle } = this;
    const { counts } = board;
    network.evaluate(board);
    let value = points;
    let odds = network.clearOdds;
    for (let colour = 0; colour < counts.length; colour++) {
      const g = network.gathered[colour];
      value += (colour === network.saved ? g + P.lift * (1 - g) : g) * puzzle.groupPoints[counts[colour]];
      if (counts[colour] === 1) odds -= 10;
    }
    if (puzzle.goal === 'clear') return odds;
    return value + puzzle.scoring.bonus * (P.bonus * sigmoid(odds) + (P.odds / 1000) * odds);
  }
}
