import type { Chance } from '../../src/core/chance.ts';
import { samegame } from '../../src/games/samegame/index.ts';
import { Beam } from '../../src/games/samegame/solver/beam.ts';
import type { Kernel } from '../../src/games/samegame/solver/kernel.ts';
import { Pace } from '../../src/games/samegame/solver/pace.ts';
import { NO_LINE, Puzzle } from '../../src/games/samegame/solver/puzzle.ts';
import { Restarts } from '../../src/games/samegame/solver/restart.ts';
import { randomStyle } from '../../src/games/samegame/solver/style.ts';
import { trainingBoard } from './boards.ts';

/** A stretch of training, in which boards are searched and their positions learned by turns. */
export interface Round {
  /** How many positions to learn from. */
  readonly lessons: number;
  /** The width of the solver's beams, and how many restarts follow the first. */
  readonly width: number;
  readonly restarts: number;
  /** From so many positions of each beam, every move is tried, in a beam of this width, until `reach` balls have gone. */
  readonly starts: number;
  readonly studyWidth: number;
  readonly reach: number;
  /** How much of a position's outcome comes from the positions after it, and not from the estimate of the next. */
  readonly lambda: number;
  /** An estimate that was too low counts 1 + this, and one that was too high 1 − this. */
  readonly optimism: number;
  /** The learning rate at the round's start and at its end. */
  readonly rates: readonly [number, number];
}

/** The exports of assembly/trainer.ts, where they are described. */
type Trainer = Kernel &
  Record<
    'WEIGHT_COUNT' | 'STAGES' | 'PROJECTION' | 'TRAIT_STEPS' | 'FINE_STEPS' | 'UNROUNDED',
    { readonly value: number }
  > & {
    study(starts: number, favourite: number, runnerUp: number, width: number, reach: number, lambda: number): number;
    learn(batch: number, rate: number, optimism: number): number;
    roundWeights(): void;
  };

const BATCH = 256;
/** Learning waits for this many lessons, and then reaches its full rate over as many. */
const WARM_UP = 60_000;
const LESSONS_PER_REPORT = 500_000;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The colours in an order in which to save them: usually the commonest first, but the solver tries others too. */
function rankColours(puzzle: Puzzle, chance: Chance): number[] {
  const blur = chance.pick([1, 12]);
  const ranks = Array.from(puzzle.newGrid().counts, (count) => count + blur * chance.fraction());
  return [...ranks.keys()].sort((a, b) => ranks[b] - ranks[a]);
}

/** Searches a board as the solver does, and returns how many lessons that gave. */
function studyBoard(trainer: Trainer, beam: Beam, puzzle: Puzzle, round: Round, chance: Chance): number {
  const pace = new Pace({ seed: '', thread: 0, threads: 1, spent: () => 0 });
  const restarts = new Restarts(puzzle, puzzle.newGrid(), chance);
  const [first, runnerUp = -1] = rankColours(puzzle, chance);
  let lessons = 0;
  for (let done = 0; done <= round.restarts; done++) {
    const isFirst = puzzle.current === NO_LINE;
    const { start, favourite } = isFirst
      ? { start: puzzle.root, favourite: first }
      : restarts.inStrip(done / round.restarts, []);
    pace.begin(1, round.width);
    // With no score to beat, the beam goes on to the end of the game.
    const line = puzzle.current;
    puzzle.current = NO_LINE;
    Array.from(beam.run(start, pace, { ...randomStyle(chance), favourite, runnerUp }));
    if (line.points > puzzle.current.points) puzzle.current = line;
    const starts = Math.ceil((round.starts * start.packed.length) / 225);
    lessons += trainer.study(starts, favourite, runnerUp, round.studyWidth, round.reach, round.lambda);
  }
  return lessons;
}

/** Trains on from these weights, unrounded or in steps, or else from random ones, and gives the new weights unrounded and in steps. */
export function trainRound(
  module: WebAssembly.Module,
  from: Float32Array | Int16Array | undefined,
  round: Round,
  chance: Chance,
): { unrounded: Float32Array; steps: Int16Array } {
  let beam: Beam;
  const finished = (node: number, move: number, points: number): void => beam.finish(node, move, points);
  const trainer = new WebAssembly.Instance(module, { beam: { finished } }).exports as unknown as Trainer;
  const { memory } = trainer;
  const length = trainer.WEIGHT_COUNT.value * trainer.STAGES.value;
  function startOf(_: unknown, i: number): number {
    const isTrait = i % trainer.WEIGHT_COUNT.value < trainer.PROJECTION.value;
    if (!from) return (chance.fraction() - 0.5) * (isTrait ? 0.1 : 0.4);
    return from instanceof Int16Array ? from[i] / (isTrait ? trainer.TRAIT_STEPS : trainer.FINE_STEPS).value : from[i];
  }
  new Float32Array(memory.buffer, trainer.UNROUNDED.value).set(Array.from({ length }, startOf));
  trainer.roundWeights();

  const { lessons, optimism, rates } = round;
  let scores: number[] = [];
  let errors: number[] = [];
  for (let learned = 0, waiting = -WARM_UP, reported = 0; learned < lessons; ) {
    const puzzle = new Puzzle(trainingBoard(chance), 'score');
    if (samegame.status(puzzle.state) !== 'playing') continue;
    beam = new Beam(puzzle, trainer);
    waiting += studyBoard(trainer, beam, puzzle, round, chance);
    if (puzzle.root.packed.length === 225 && puzzle.colours === 5) scores.push(puzzle.best.points);
    for (; waiting >= BATCH; waiting -= BATCH, learned += BATCH) {
      const rate = rates[0] + ((rates[1] - rates[0]) * learned) / lessons;
      errors.push(trainer.learn(BATCH, rate * Math.min((learned + BATCH) / WARM_UP, 1), optimism));
    }
    if (learned < reported + LESSONS_PER_REPORT) continue;
    reported += LESSONS_PER_REPORT;
    const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
    const error = Math.sqrt(mean(errors)).toFixed(0);
    console.log(
      `  ${reported} lessons, ${seconds} s: 15×15 scores ${mean(scores).toFixed(0)}, estimates miss by ${error}`,
    );
    scores = [];
    errors = [];
  }
  return {
    unrounded: new Float32Array(memory.buffer, trainer.UNROUNDED.value, length).slice(),
    steps: new Int16Array(memory.buffer, trainer.ALL_WEIGHTS.value, length).slice(),
  };
}
