import { Bitboard, Group, mix } from './bitboard.ts';
import { Bucket } from './bucket.ts';
import { Judge } from './judge.ts';
import type { Pace } from './pace.ts';
import type { Puzzle, Start, Steps } from './puzzle.ts';

const SEEN_BITS = 17;
/** Positions made between two yields. */
const SLICE = 600;

/**
 * A beam search whose layers are the numbers of balls left. So only positions that are equally far on compete, and
 * all ways to one position meet in one bucket.
 */
export class Beam {
  private readonly board: Bitboard;
  private readonly child: Bitboard;
  private readonly group: Group;
  readonly judge: Judge;
  /** Pairs of a position's hash and the most points that it was reached with. A newer position replaces an older. */
  private readonly seen = new Int32Array(2 << SEEN_BITS);
  /** Differs from run to run, which empties `seen`. */
  private salt = 0;
  private buckets: (Bucket | undefined)[] = [];
  /** For each expanded position, the one before it and the move between them. */
  private trailParents: number[] = [];
  private trailMoves: number[] = [];
  private start: Start;
  private capacity = 1;

  constructor(private readonly puzzle: Puzzle) {
    this.board = new Bitboard(puzzle.colours, puzzle.state.width);
    this.child = new Bitboard(puzzle.colours, puzzle.state.width);
    this.group = new Group(this.board);
    this.judge = new Judge(puzzle, this.board);
    this.start = puzzle.root;
  }

  /** Offers the puzzle every finished game that it finds from `start`. */
  *run(start: Start, pace: Pace): Steps {
    const { board, puzzle } = this;
    this.start = start;
    this.salt++;
    this.buckets = [];
    this.trailParents = [];
    this.trailMoves = [];
    this.capacity = pace.width(start.packed.length);
    board.unpack(start.packed);
    let work = this.expand(-1, start.points);
    for (let balls = start.packed.length - 2; balls > 0; balls--) {
      const bucket = this.buckets[balls];
      this.buckets[balls] = undefined;
      if (!bucket) continue;
      this.capacity = pace.width(balls);
      const slots = bucket.ranked();
      for (let rank = 0; rank < Math.min(slots.length, this.capacity); rank++) {
        const slot = slots[rank];
        board.unpack(bucket.packed, slot * balls, balls);
        if (this.pointsSeen(mix(board.hash(), this.salt)) > bucket.points[slot]) continue;
        this.trailParents.push(bucket.parents[slot]);
        work += this.expand(this.trailMoves.push(bucket.moves[slot]) - 1, bucket.points[slot]);
        pace.count(balls);
        if (work < SLICE) continue;
        work = 0;
        yield puzzle.progress();
        if (puzzle.settled || pace.isOver()) return;
      }
    }
  }

  private pointsSeen(hash: number): number {
    const at = (hash >>> (32 - SEEN_BITS)) * 2;
    return this.seen[at] === hash ? this.seen[at + 1] : -1;
  }

  /** Sends the children of `board` to their buckets, and returns their number. */
  private expand(step: number, points: number): number {
    const { board, child, group, judge, puzzle, seen } = this;
    const isForScore = puzzle.goal === 'score';
    let children = 0;
    judge.setParent(board);
    for (group.rewind(board); group.next(board); children++) {
      const gained = points + puzzle.groupPoints[group.size];
      const balls = board.balls - group.size;
      const threshold = this.buckets[balls]?.threshold ?? Number.NEGATIVE_INFINITY;
      if (judge.hope(board, group, gained) <= threshold) continue;
      child.play(board, group);
      const hash = mix(child.hash(), this.salt);
      if (this.pointsSeen(hash) >= (isForScore ? gained : 0)) continue;
      const at = (hash >>> (32 - SEEN_BITS)) * 2;
      seen[at] = hash;
      seen[at + 1] = gained;
      if (isForScore && gained + puzzle.ceiling(child.counts) <= puzzle.best.points) continue;

      if (!child.hasGroup()) {
        this.finish(step, gained);
        continue;
      }
      const value = judge.value(child, gained, hash);
      if (value <= threshold) continue;
      this.buckets[balls] ??= new Bucket(balls, this.capacity);
      const bucket = this.buckets[balls];
      const slot = bucket.admit(value);
      child.pack(bucket.packed, slot * balls);
      bucket.points[slot] = gained;
      bucket.parents[slot] = step;
      bucket.moves[slot] = group.move;
    }
    return children;
  }

  private finish(lastStep: number, points: number): void {
    this.puzzle.offer(points, this.child.counts, () => {
      const moves = [this.group.move];
      for (let step = lastStep; step >= 0; step = this.trailParents[step]) moves.push(this.trailMoves[step]);
      return [...this.start.moves, ...moves.reverse()];
    });
  }
}
