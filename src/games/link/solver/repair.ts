import type { Chance } from '../../../core/chance.ts';
import type { Board } from '../state.ts';
import { Table, type TilePair } from '../table.ts';
import { type Decision, SLICE } from './attempts.ts';

/** A line whose tiles weigh this much less still replaces the current one about one time in three. */
const TEMPERATURE = 2;
/** Every so many changes, the weights move from the tiles that the line takes to those that it leaves. */
const CHANGES_A_ROUND = 10;
const WEIGHT_STEP = 0.05;
/** The share of its distance from 1 that a weight loses in a round, and the least that it can be. */
const FORGETTING = 0.005;
const LEAST_WEIGHT = -1;
/** The next change lies up to this many pairs further along the line. */
const STRIDE = 4;

/** A line of play, and changes to it. Lines are lists of tiles, two for each move. */
class Repair {
  /** Tiles and pairs looked at. */
  work = 0;
  line: number[] = [];
  readonly #chance: Chance;
  readonly #weights: Float64Array;
  readonly #start: Table;
  /** The position after the first `#cut` tiles of the line, where the next change begins. */
  readonly #base: Table;
  #cut = 0;
  /** The position of the change under way, and the tiles that it has taken since the cut. */
  readonly #table: Table;
  #trial: number[] = [];
  /** The pairs of the line that the change has yet to play. */
  #planned: number[] = [];
  /** The tiles that either the line or the change has taken by now, but not both, and their number. */
  readonly #differs: Uint8Array;
  #differences = 0;

  constructor(board: Board, chance: Chance) {
    this.#chance = chance;
    [this.#start, this.#base, this.#table] = [board, board, board].map((each) => new Table(each));
    this.#weights = new Float64Array(board.cells.length + 1).fill(1);
    this.#differs = new Uint8Array(board.cells.length + 1);
  }

  get isCleared(): boolean {
    return this.line.length === this.#table.tiles.length;
  }

  /** Begins a change: it drops one pair, a little further on than the last. */
  begin(): void {
    const { line } = this;
    let cut = this.#cut + 2 * (1 + this.#chance.below(STRIDE));
    if (cut >= line.length) {
      cut = 2 * this.#chance.below(Math.min(STRIDE, line.length / 2));
      this.#base.copy(this.#start);
      this.#cut = 0;
    }
    while (this.#cut < cut) this.#base.take(line[this.#cut++]);
    this.#table.copy(this.#base);
    this.#trial = [];
    this.#planned = line.slice(cut + 2);
    this.#differs.fill(0);
    this.#differences = 0;
    this.work += line.length >> 2;
    if (this.#chance.below(2)) this.#playAny();
  }

  /** Plays one move of the change. It ends when it is stuck, or has come back to the line. */
  advance(): boolean {
    return !this.#hasRejoined && (this.#playPlanned() || this.#playAny());
  }

  /** Keeps the change if its tiles weigh more than those of the line, and sometimes if not. */
  end(): void {
    const [line, cut, trial] = [this.line, this.#cut, this.#trial];
    if (this.#hasRejoined) for (let at = 0; at < trial.length; at++) line[cut + at] = trial[at];
    else {
      let gain = 0;
      for (const tile of trial) gain += this.#weights[tile];
      for (let at = cut; at < line.length; at++) gain -= this.#weights[line[at]];
      const isWin = cut + trial.length === this.#table.tiles.length;
      if (isWin || this.#chance.fraction() < Math.exp(gain / TEMPERATURE)) this.line = line.slice(0, cut).concat(trial);
    }
  }

  /** Makes the tiles that stay behind worth more, until a line that takes them is better than the current one. */
  reweigh(): void {
    const weights = this.#weights;
    const { tiles } = this.#table;
    const share = this.line.length / tiles.length;
    for (const tile of this.line) weights[tile] -= WEIGHT_STEP;
    for (const tile of tiles)
      weights[tile] = Math.max(LEAST_WEIGHT, weights[tile] + WEIGHT_STEP * share + FORGETTING * (1 - weights[tile]));
    if (this.#chance.below(4) === 0) this.#chance.shuffle(tiles);
  }

  get #hasRejoined(): boolean {
    return this.#differences === 0 && this.#trial.length > 0;
  }

  /** Plays the first planned pair that is open, and strikes it off along with those that can no longer be played. */
  #playPlanned(): boolean {
    const [table, planned] = [this.#table, this.#planned];
    for (let at = 0; at < planned.length; at += 2) {
      const a = planned[at];
      const b = planned[at + 1];
      const isWhole = table.has(a) && table.has(b);
      this.work++;
      if (isWhole && !table.joins(a, b)) continue;
      for (let from = at + 2; from < planned.length; from++) planned[from - 2] = planned[from];
      planned.length -= 2;
      at -= 2;
      if (isWhole) return this.#play(a, b);
    }
    return false;
  }

  /** Plays any open pair, and the dropped one only if there is no other. */
  #playAny(): boolean {
    const table = this.#table;
    const a = this.line[this.#cut] ?? 0;
    const b = this.line[this.#cut + 1] ?? 0;
    const pair = table.findPair(this.#chance.below(table.tiles.length), a, b);
    this.work += pair ? table.tiles.length >> 2 : table.tiles.length;
    if (pair) return this.#play(pair[0], pair[1]);
    return a > 0 && table.has(a) && table.has(b) && table.joins(a, b) && this.#play(a, b);
  }

  #play(a: number, b: number): true {
    this.#take(a);
    this.#take(b);
    return true;
  }

  #take(tile: number): void {
    const at = this.#cut + this.#trial.push(tile) - 1;
    this.#table.take(tile);
    this.#toggle(tile);
    if (at < this.line.length) this.#toggle(this.line[at]);
  }

  #toggle(tile: number): void {
    this.#differs[tile] ^= 1;
    this.#differences += 2 * this.#differs[tile] - 1;
  }
}

/**
 * Looks for a win by annealing a line that gets stuck: it drops one pair, plays the later ones as soon as each is
 * open, and fills in at random. A mistake far back is thus mended while the good work after it is kept, which
 * backtracking cannot do. It proves nothing, so on a lost board it runs for ever.
 */
export function* repairLines(board: Board, chance: Chance): Decision {
  const repair = new Repair(board, chance);
  for (let changes = 1; !repair.isCleared; changes++) {
    repair.begin();
    for (let goesOn = true; goesOn; ) {
      goesOn = repair.advance();
      if (++repair.work < SLICE) continue;
      repair.work = 0;
      yield;
    }
    repair.end();
    if (changes % CHANGES_A_ROUND === 0) repair.reweigh();
  }
  const { line } = repair;
  return Array.from({ length: line.length / 2 }, (_, move): TilePair => [line[2 * move], line[2 * move + 1]]);
}
