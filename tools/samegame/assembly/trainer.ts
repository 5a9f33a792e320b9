// The trainer's entry: it keeps the latest lessons, and fits the weights to them with Adam.
import { expandedBoard } from '../../../src/games/samegame/solver/assembly/beam';
import {
  ballsOf,
  boardBytes,
  colourAt,
  colours,
  columnOf,
  leastGroup,
  MOST_BOARD_BYTES,
  setMostWidth,
  setRules,
  TOP,
  unpackBoard,
  widthOf,
} from '../../../src/games/samegame/solver/assembly/board';
import {
  FINE_STEPS,
  PROJECTION,
  STAGES,
  setStage,
  stage,
  stageOf,
  TRAIT_STEPS,
  WEIGHT_COUNT,
  weights,
} from '../../../src/games/samegame/solver/assembly/layout';
import { prepareHead } from '../../../src/games/samegame/solver/assembly/network';
import { prefer } from '../../../src/games/samegame/solver/assembly/roles';
import { addProduct, mix, orLanes } from '../../../src/games/samegame/solver/assembly/vectors';
import { addGradient, GRADIENT, unrounded } from './gradient';
import { lastPosition, POSITION_OUTCOME, playBeam, previousPosition } from './lessons';
import { OUTCOME_BYTES } from './outcome';

export * from '../../../src/games/samegame/solver/assembly/beam';
export {
  FINE_STEPS,
  PROJECTION,
  STAGES,
  TRAIT_STEPS,
  WEIGHT_COUNT,
} from '../../../src/games/samegame/solver/assembly/layout';
export { UNROUNDED } from './gradient';

const MOST_COLUMNS = 30;
/** The positions of one game are much alike, so a batch is drawn from the last few hundred games. */
const MOST_LESSONS = 1 << 18;
setMostWidth(MOST_COLUMNS);
// The bytes of a lesson: the colours, the least group and the two preferred colours; the outcome; and the board.
const LESSON_OUTCOME = 16;
const LESSON_BOARD = LESSON_OUTCOME + OUTCOME_BYTES;
const LESSON_BYTES = LESSON_BOARD + boardBytes;
const DECAY: f32 = 0.01;
/** Weights that every position uses learn more slowly than the rows of traits, by this factor. */
const DENSE_RATE: f32 = 0.3;

const MOST_STARTS = 64;
/** Positions to play on from: the number of balls, and then those, packed. */
const START_BYTES = 4 + MOST_COLUMNS * 30;
const STARTS = memory.data(MOST_STARTS * START_BYTES, 16);
const BOARD = memory.data(MOST_BOARD_BYTES, 16);
const MEANS = memory.data(STAGES * WEIGHT_COUNT * 4, 16);
const VARIANCES = memory.data(STAGES * WEIGHT_COUNT * 4, 16);
const STEPS = memory.data(STAGES * 4, 16);
const lessons = heap.alloc(MOST_LESSONS * LESSON_BYTES);
let lessonCount = 0;
let draws: u32 = 0;

function draw(bound: u32): u32 {
  return <u32>((<u64>mix(mix(++draws, 0), 1) * bound) >> 32);
}

/** The solver lays a board out for its own width, and lessons are all laid out alike. */
function packBoard(board: usize, start: usize): void {
  store<i32>(start, ballsOf(board));
  for (let x = 1, at = start + 4; x <= widthOf(board); x++) {
    const column = columnOf(board, x);
    const height = <i32>popcnt(orLanes(column));
    for (let row = 0; row < height; row++) store<u8>(at++, colourAt(column, row) + (row === height - 1 ? TOP : 0));
  }
}

/** Plays on from so many positions of the solver's last beam, keeps the lessons, and returns how many they are. */
export function study(starts: i32, favourite: i32, runnerUp: i32, width: i32, reach: i32, lambda: f32): i32 {
  const count = min(starts, MOST_STARTS);
  for (let i = 0; i < count; i++) {
    // A game that is played out starts at the beginning, or most lessons would be of endings.
    const share: f32 = count === 1 ? 0 : (<f32>i + <f32>draw(1000) / 1000) / <f32>count;
    packBoard(expandedBoard(share), STARTS + i * START_BYTES);
  }
  setMostWidth(MOST_COLUMNS);
  const before = lessonCount;
  for (let start = STARTS; start < STARTS + count * START_BYTES; start += START_BYTES) {
    unpackBoard(BOARD, start + 4, load<i32>(start));
    playBeam(BOARD, width, reach, lambda);
    for (let position = lastPosition; position !== 0; position = previousPosition(position)) {
      const lesson = lessons + (lessonCount++ % MOST_LESSONS) * LESSON_BYTES;
      v128.store(lesson, i32x4(colours, leastGroup, favourite, runnerUp));
      memory.copy(lesson + LESSON_OUTCOME, position + POSITION_OUTCOME, OUTCOME_BYTES + boardBytes);
    }
  }
  return lessonCount - before;
}

function roundStage(): void {
  for (let i = 0; i < WEIGHT_COUNT; i += 4) {
    const scaled = f32x4.mul(v128.load(unrounded() + i * 4), f32x4.splat(i < PROJECTION ? TRAIT_STEPS : FINE_STEPS));
    // Adding 1.5 × 2²³ leaves the nearest whole number in the lowest bits.
    const whole = f32x4.add(scaled, f32x4.splat(12582912));
    v128.store64_lane(weights + i * 2, i16x8.shuffle(whole, whole, 0, 2, 4, 6, 0, 2, 4, 6), 0);
  }
  prepareHead();
}

/** Sets the solver's weights from the unrounded ones. */
export function roundWeights(): void {
  for (let each = 0; each < STAGES; each++) {
    setStage(each);
    roundStage();
  }
}

function drawLesson(): usize {
  return lessons + draw(min(lessonCount, MOST_LESSONS)) * LESSON_BYTES;
}

/** Takes one step on a batch of lessons of one stage, and returns their mean squared error in points. */
export function learn(batch: i32, rate: f32, optimism: f32): f32 {
  let squares: f32 = 0;
  setStage(stageOf(ballsOf(drawLesson() + LESSON_BOARD)));
  for (let i = 0; i < batch; i++) {
    let lesson = drawLesson();
    while (stageOf(ballsOf(lesson + LESSON_BOARD)) !== stage) lesson = drawLesson();
    setRules(load<i32>(lesson), load<i32>(lesson, 4));
    prefer(load<i32>(lesson, 8), load<i32>(lesson, 12));
    const off = addGradient(lesson + LESSON_BOARD, lesson + LESSON_OUTCOME, optimism);
    squares += off * off;
  }
  const steps = load<i32>(STEPS + stage * 4) + 1;
  store<i32>(STEPS + stage * 4, steps);
  const step = rate * sqrt<f32>(1 - Mathf.pow(0.998, <f32>steps));
  const first = unrounded();
  for (let at = 0, own = stage * WEIGHT_COUNT * 4; at < WEIGHT_COUNT * 4; at += 16, own += 16) {
    // The tiny term keeps the averages of unused rows from becoming subnormal, which is slow.
    const slope = f32x4.add(v128.load(at, GRADIENT), f32x4.splat(1e-12));
    const mean = addProduct(f32x4.mul(v128.load(own, MEANS), f32x4.splat(0.9)), slope, f32x4.splat(0.1));
    const square = f32x4.mul(slope, slope);
    const variance = addProduct(f32x4.mul(v128.load(own, VARIANCES), f32x4.splat(0.998)), square, f32x4.splat(0.002));
    const before = v128.load(first + at);
    const scaled = f32x4.div(mean, f32x4.add(f32x4.sqrt(variance), f32x4.splat(0.01)));
    const change = addProduct(scaled, before, f32x4.splat(DECAY));
    v128.store(first + at, addProduct(before, change, f32x4.splat(at < PROJECTION * 4 ? -step : -step * DENSE_RATE)));
    v128.store(own, mean, MEANS);
    v128.store(own, variance, VARIANCES);
    v128.store(at, f32x4.splat(0), GRADIENT);
  }
  roundStage();
  return squares / <f32>batch;
}
