import type { Chance } from '../../../core/chance.ts';
import type { Bitboard } from './bitboard.ts';
import { Network, sigmoid } from './network.ts';
import type { Puzzle } from './puzzle.ts';

/**
 * How a beam weighs the estimates. They are those of play without search, and so too gloomy for a beam; by how much
 * depends on the board, so restarts try other styles.
 */
export interface Style {
  /** The share of the saved colour's expected loss that search is trusted to avoid. */
  readonly trust: number;
  /** The share of the bonus that one unit of the log-odds of clearing is worth. */
  readonly caution: number;
  /** The most points that are added at random. */
  readonly noise: number;
  /** The colour to save up, if not the commonest. */
  readonly favourite?: number;
}

export const MAIN_STYLE: Style = { trust: 0.5, caution: 0.12, noise: 0 };

export const randomStyle = (chance: Chance, mustClear = false): Style => ({
  trust: 0.2 + 0.4 * chance.fraction(),
  caution: (mustClear ? 0.2 : 0.06) * (1 + 1.5 * chance.fraction()),
  noise: 4,
});

/** Taken off the log-odds for a colour with one ball, which rules clearing out. */
const HOPELESS = 10;
/** When only clearing counts, its log-odds are scaled to differ by about as much as points do. */
const ODDS_SCALE = 150;
/** Past this, a bonus outweighs any group anyway, and a larger one would only drown the beam's margins. */
const MOST_BONUS = 1e5;

/** Turns the network's estimates into the value of a position under a puzzle's goal and scoring. */
export class Judge {
  style = MAIN_STYLE;
  private readonly network: Network;
  private readonly bonus: number;
  /** What keeping the board playable is worth. Even with no bonus it is something: stranded balls score nothing. */
  private readonly liveliness: number;

  constructor(
    private readonly puzzle: Puzzle,
    shape: Bitboard,
    weights: Float64Array,
  ) {
    this.network = new Network(weights, shape);
    this.bonus = Math.min(puzzle.scoring.bonus, MOST_BONUS);
    this.liveliness = Math.max(this.bonus, puzzle.root.packed.length);
  }

  /** The points that are still to come. */
  value(board: Bitboard): number {
    const { network, puzzle, style } = this;
    const { counts } = board;
    network.evaluate(board, style.favourite);
    let points = 0;
    let odds = network.clearOdds;
    for (let colour = 0; colour < counts.length; colour++) {
      const share = network.gathered[colour];
      const hoped = colour === network.saved ? share + style.trust * (1 - share) : share;
      points += hoped * puzzle.groupPoints[counts[colour]];
      if (counts[colour] === 1) odds -= HOPELESS;
    }
    if (puzzle.goal === 'clear') return odds * ODDS_SCALE;
    return points + this.bonus * sigmoid(odds) + this.liveliness * style.caution * odds;
  }
}
