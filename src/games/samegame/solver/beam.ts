import { Bitboard, mix } from './bitboard.ts';
import { Bucket } from './bucket.ts';
import { Group } from './group.ts';
import { Judge, type Style } from './judge.ts';
import { Memo, settingOf } from './memo.ts';
import type { Pace } from './pace.ts';
import type { Puzzle, Start, Steps } from './puzzle.ts';

/** Columns of the positions made between two yields. */
const SLICE = 12_000;
/** How far a guess at a value may fall short of a threshold before it is turned down. */
const MARGIN = 10;
/** The best positions of a bucket may always have children, so that a beam never dies out early. */
const ELITE = 4;
/** The effect of a move that has not been tried: larger than any real one. */
const UNTRIED = 2 ** 30 - 1;

/**
 * A beam search whose layers are the numbers of balls left. So only positions that are equally far on compete, and
 * all ways to one position meet in one bucket.
 */
export class Beam {
  /** Whether the last run expanded every position that it came to. */
  hadRoom = true;
  private readonly board: Bitboard;
  private readonly child: Bitboard;
  private readonly group: Group;
  private readonly judge: Judge;
  /** The most points that each position was reached with. */
  private readonly seen = new Memo(18);
  /** What each move did to the value when it was last tried. Most moves are turned down by this alone. */
  private readonly effects = new Memo(15);
  /** Differs from run to run, which empties both memos. */
  private salt = 0;
  private buckets: (Bucket | undefined)[] = [];
  private spareBuckets: Bucket[] = [];
  private readonly thresholds: Float64Array;
  /** For each expanded position, the one before it and the move between them. */
  private trailParents: number[] = [];
  private trailMoves: number[] = [];
  private start: Start;
  private width = 1;

  constructor(
    private readonly puzzle: Puzzle,
    weights: Float64Array,
  ) {
    this.board = new Bitboard(puzzle.colours, puzzle.state.width);
    this.child = new Bitboard(puzzle.colours, puzzle.state.width);
    this.group = new Group(this.board);
    this.judge = new Judge(puzzle, this.board, weights);
    this.thresholds = new Float64Array(puzzle.root.packed.length);
    this.start = puzzle.root;
  }

  /** The bytes that a run may take for each unit of its width. */
  bytesPerWidth(balls: number): number {
    // About a third of the buckets are open at once, since the saved colour's group jumps that far ahead.
    return (balls / 3 + 8) * (this.board.words.byteLength + 32) + balls * 24;
  }

  /** Offers the puzzle every finished game that it finds from `start`. */
  *run(start: Start, pace: Pace, style: Style): Steps {
    this.reset(start, style);
    const { board, puzzle, trailParents, trailMoves } = this;
    this.width = pace.width(board.balls);
    let work = this.expand(-1, start.points, start.points + this.judge.value(board), Number.NEGATIVE_INFINITY);
    for (let balls = start.packed.length - 2; balls > 0; balls--) {
      const bucket = this.buckets[balls];
      if (!bucket) continue;
      this.width = pace.width(balls);
      const slots = bucket.ranked();
      this.hadRoom &&= slots.length <= this.width && bucket.threshold === Number.NEGATIVE_INFINITY;
      // The buckets ahead have not filled yet, but their thresholds will end up about as high as these.
      const floor = Math.min(bucket.threshold, this.thresholds[balls - 1]) - MARGIN;
      for (let rank = 0; rank < Math.min(slots.length, this.width); rank++) {
        const slot = slots[rank];
        board.load(bucket.boards, slot * board.words.length, balls);
        if (this.seen.get(mix(board.hash(), this.salt), 0) > bucket.points[slot]) continue;
        trailParents.push(bucket.parents[slot]);
        const step = trailMoves.push(bucket.moves[slot]) - 1;
        work += this.expand(
          step,
          bucket.points[slot],
          bucket.values[slot],
          rank < ELITE ? Number.NEGATIVE_INFINITY : floor,
        );
        pace.count(balls);
        if (work < SLICE) continue;
        work = 0;
        yield puzzle.progress();
        if (puzzle.settled || pace.isOver()) {
          this.hadRoom = false;
          return;
        }
      }
      this.buckets[balls] = undefined;
      this.spareBuckets.push(bucket);
    }
  }

  private reset(start: Start, style: Style): void {
    this.start = start;
    this.salt++;
    this.hadRoom = true;
    this.judge.style = style;
    this.buckets = new Array(start.packed.length).fill(undefined);
    this.thresholds.fill(Number.NEGATIVE_INFINITY);
    this.trailParents = [];
    this.trailMoves = [];
    this.board.unpack(start.packed);
  }

  /** Sends the children of `board` to their buckets, and returns the work that it took. */
  private expand(step: number, points: number, value: number, floor: number): number {
    const { board, child, group, puzzle, seen, effects, thresholds, salt } = this;
    const isForScore = puzzle.goal === 'score';
    let work = 0;
    for (group.rewind(board); group.next(board); work++) {
      const threshold = Math.max(thresholds[board.balls - group.size], floor);
      const setting = settingOf(board, group, salt);
      if (value + effects.get(setting, UNTRIED) + MARGIN <= threshold) continue;

      work += board.width;
      child.play(board, group);
      const gained = isForScore ? points + puzzle.groupPoints[group.size] : 0;
      const hash = mix(child.hash(), salt);
      if (seen.get(hash, -1) >= gained) continue;
      seen.set(hash, gained);
      if (isForScore && gained + puzzle.ceiling(child.counts) <= puzzle.current.points) continue;
      if (!child.hasGroup()) {
        this.finish(step, gained);
        continue;
      }

      const promise = gained + this.judge.value(child) + (this.judge.style.noise * hash) / 2 ** 31;
      effects.set(setting, promise - value);
      if (promise > threshold) this.admit(step, gained, promise);
    }
    return work;
  }

  private admit(step: number, points: number, value: number): void {
    const { words, balls } = this.child;
    this.buckets[balls] ??= this.emptyBucket();
    const bucket = this.buckets[balls];
    const slot = bucket.admit(value);
    this.thresholds[balls] = bucket.threshold;
    bucket.boards.set(words, slot * words.length);
    bucket.points[slot] = points;
    bucket.parents[slot] = step;
    bucket.moves[slot] = this.group.move;
  }

  private emptyBucket(): Bucket {
    const { width } = this;
    let bucket = this.spareBuckets.pop();
    while (bucket && bucket.room < width) bucket = this.spareBuckets.pop();
    return (bucket ?? new Bucket(Math.ceil(width * 1.3), this.board.words.length)).reset(width);
  }

  private finish(lastStep: number, points: number): void {
    this.puzzle.offer(points, this.child.counts, () => {
      const moves = [this.group.move];
      for (let step = lastStep; step >= 0; step = this.trailParents[step]) moves.push(this.trailMoves[step]);
      return [...this.start.moves, ...moves.reverse()];
    });
  }
}
