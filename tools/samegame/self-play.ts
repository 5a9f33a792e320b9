import { Bitboard, Group } from '../../src/games/samegame/solver/bitboard.ts';
import { Network, sigmoid } from '../../src/games/samegame/solver/network.ts';
import { MOST_COLOURS, MOST_COLUMNS } from './boards.ts';
import { groupPoints, type Sample } from './learner.ts';

const BONUS = 1000;
/** How much of a target comes from the search below a position, and not from the estimate of the next one. */
const LAMBDA = Number(process.env.L ?? 0.7);
const WIDTH = Number(process.env.W ?? 2);
const NEAR = Number(process.env.N ?? 0.8);

/** Near misses count for something: a wider search turns many of them into clearances. */
const nearness = (ballsLeft: number): number => (ballsLeft === 0 ? 1 : 0.6 * NEAR ** ballsLeft);

interface Node {
  /** Only kept for positions that may be expanded. */
  packed?: Uint8Array;
  /** The points so far, and with them the estimate of those to come. */
  readonly score: number;
  readonly promise: number;
  /** What is to come: the points of each colour, how nearly the board is cleared, and both in one number. */
  points: number[];
  cleared: number;
  value: number;
  readonly edges: { readonly colour: number; readonly gain: number; readonly to: Node }[];
}

/** Plays by a narrow beam, and makes a sample of every position that it expands, from the best line below it. */
export class SelfPlay {
  private readonly board = new Bitboard(MOST_COLOURS, MOST_COLUMNS);
  private readonly child = new Bitboard(MOST_COLOURS, MOST_COLUMNS);
  private readonly group = new Group(this.board);
  readonly network: Network;
  private buckets: Node[][] = [];
  private readonly seen = new Map<number, Node>();
  private best = { score: 0, won: false };

  constructor(weights: Float64Array) {
    this.network = new Network(weights, this.board);
  }

  /** Adds the samples of one board, and returns its best score, without the penalty. */
  play(start: Uint8Array, samples: Sample[]): { score: number; won: boolean } {
    this.buckets = Array.from({ length: start.length + 1 }, () => []);
    this.seen.clear();
    this.best = { score: 0, won: false };
    this.child.unpack(start);
    this.visit(0);
    for (let balls = start.length; balls > 0; balls--) for (const node of this.buckets[balls]) this.expand(node);
    for (const node of this.buckets.flat()) samples.push(backUp(node));
    return this.best;
  }

  private expand(node: Node): void {
    const { board, child, group } = this;
    board.unpack(node.packed as Uint8Array);
    const most = Math.max(...board.counts);
    const saved = most > 20 ? board.counts.indexOf(most) : -1;
    for (const isLastResort of [false, true]) {
      if (node.edges.length > 0) break;
      for (group.rewind(board); group.next(board); ) {
        if (group.colour === saved && group.size < most / 2 && !isLastResort) continue;
        child.play(board, group);
        const gain = groupPoints(group.size);
        node.edges.push({
          colour: group.colour,
          gain,
          to: this.seen.get(child.hash() >> 1) ?? this.visit(node.score + gain),
        });
      }
    }
  }

  /** Estimates `child`, and gives it a place in its bucket if it earns one. */
  private visit(score: number): Node {
    const { child, network } = this;
    const isOver = !child.hasGroup();
    if (!isOver) network.evaluate(child);
    const cleared = isOver ? nearness(child.balls) : sigmoid(network.clearOdds);
    const points: number[] = [];
    let value = BONUS * cleared;
    for (let colour = 0; colour < MOST_COLOURS; colour++) {
      points.push(isOver ? 0 : network.gathered[colour] * groupPoints(child.counts[colour]));
      value += points[colour];
    }
    const node: Node = { packed: undefined, score, promise: score + value, points, cleared, value, edges: [] };
    this.seen.set(child.hash() >> 1, node);
    const won = child.balls === 0;
    if (isOver && score + (won ? BONUS : 0) > this.best.score) this.best = { score: score + (won ? BONUS : 0), won };
    const bucket = this.buckets[child.balls];
    if (isOver || (bucket.length === WIDTH && bucket[WIDTH - 1].promise >= node.promise)) return node;
    node.packed = new Uint8Array(child.balls);
    child.pack(node.packed);
    bucket[Math.min(bucket.length, WIDTH - 1)] = node;
    bucket.sort((a, b) => b.promise - a.promise);
    return node;
  }
}

/** The sample of a position whose children are done. Its own estimate moves toward that, for its parents. */
function backUp(node: Node): Sample {
  const { colour, gain, to } = node.edges.reduce((a, b) => (a.gain + a.to.value >= b.gain + b.to.value ? a : b));
  const points = to.points.map((later, each) => later + (each === colour ? gain : 0));
  const blend = (estimate: number, found: number): number => estimate + LAMBDA * (found - estimate);
  node.points = node.points.map((estimate, each) => blend(estimate, points[each]));
  node.cleared = blend(node.cleared, to.cleared);
  node.value = blend(node.value, gain + to.value);
  return { packed: node.packed as Uint8Array, points, cleared: to.cleared };
}
