import { Bitboard } from '../../src/games/samegame/solver/bitboard.ts';
import { Group } from '../../src/games/samegame/solver/group.ts';
import { Network, sigmoid } from '../../src/games/samegame/solver/network.ts';
import { MOST_COLOURS, MOST_COLUMNS } from './boards.ts';
import { groupPoints, type Sample } from './learner.ts';

const BONUS = 1000;
/** How much of a target comes from the rest of the game, and not from the estimate of the next position. */
const LAMBDA = 0.75;
/** Points for each unit of the log-odds of clearing, which keep a game lively while the chance itself is near 0. */
const ODDS_POINTS = 40;
/** The commonest colour is saved up while it has more balls than this, until its group holds this share of them. */
const SAVE_ABOVE = 20;
const RIPE = 0.8;

/** Near misses count for something: a search turns many of them into clearances. */
const nearness = (ballsLeft: number): number => (ballsLeft === 0 ? 1 : 0.6 * 0.84 ** ballsLeft);

interface Turn {
  readonly before: Uint8Array;
  readonly colour: number;
  readonly gain: number;
  /** The estimates of the position after it. */
  readonly points: readonly number[];
  readonly cleared: number;
}

/** Plays whole games by the network's best move, and turns them into TD(λ) samples. */
export class SelfPlay {
  private readonly board = new Bitboard(MOST_COLOURS, MOST_COLUMNS);
  private readonly child = new Bitboard(MOST_COLOURS, MOST_COLUMNS);
  private readonly group = new Group(this.board);
  readonly network: Network;
  /** What `estimate` found for each colour, and for clearing. */
  private readonly points = new Float64Array(MOST_COLOURS);
  private cleared = 0;

  constructor(weights: Float64Array) {
    this.network = new Network(weights, this.board);
  }

  /** The samples of one game, its first position last. */
  play(start: Uint8Array): Sample[] {
    const samples: Sample[] = [];
    const { board, child, group } = this;
    const turns: Turn[] = [];
    let packed = start;
    for (board.unpack(packed); board.hasGroup(); board.unpack(packed)) {
      group.select(board, this.bestMove(true) ?? (this.bestMove(false) as number));
      child.play(board, group);
      this.estimate(child);
      const gain = groupPoints(group.size);
      turns.push({ before: packed, colour: group.colour, gain, points: [...this.points], cleared: this.cleared });
      packed = child.pack();
    }
    let points = new Array<number>(MOST_COLOURS).fill(0);
    let cleared = nearness(packed.length);
    for (const turn of turns.reverse()) {
      points = points.map((later, colour) => LAMBDA * later + (1 - LAMBDA) * turn.points[colour]);
      points[turn.colour] += turn.gain;
      cleared = LAMBDA * cleared + (1 - LAMBDA) * turn.cleared;
      samples.push({ packed: turn.before, points, cleared });
    }
    return samples;
  }

  private bestMove(isSaving: boolean): number | undefined {
    const { board, child, group } = this;
    const most = Math.max(...board.counts);
    const saved = isSaving && most > SAVE_ABOVE ? board.counts.indexOf(most) : -1;
    let best: number | undefined;
    let bestValue = Number.NEGATIVE_INFINITY;
    for (group.rewind(board); group.next(board); ) {
      if (group.colour === saved && group.size < most * RIPE) continue;
      child.play(board, group);
      const value = groupPoints(group.size) + this.estimate(child);
      if (value <= bestValue) continue;
      bestValue = value;
      best = group.move;
    }
    return best;
  }

  private estimate(board: Bitboard): number {
    const { network, points } = this;
    const isOver = !board.hasGroup();
    if (!isOver) network.evaluate(board);
    this.cleared = isOver ? nearness(board.balls) : sigmoid(network.clearOdds);
    let value = BONUS * this.cleared + ODDS_POINTS * Math.log(this.cleared + 1e-9);
    for (let colour = 0; colour < MOST_COLOURS; colour++) {
      points[colour] = isOver ? 0 : network.gathered[colour] * groupPoints(board.counts[colour]);
      value += points[colour];
    }
    return value;
  }
}
