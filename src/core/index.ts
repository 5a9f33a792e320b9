export { type Chance, createChance } from './chance.ts';
export { clockMove, isClockMove, passTime } from './clock.ts';
export { type DealOrder, readDealRequest } from './deal.ts';
export { defineGame, type GameChecks } from './define-game.ts';
export { defineSolver } from './define-solver.ts';
export { errorMaker, type Params, type ParamsFor, type Place, type Placeholders, TileboxError } from './errors.ts';
export { explainHint } from './explain.ts';
export type { Finding } from './finding.ts';
export {
  advance,
  type Deal,
  type DealRequest,
  type Game,
  type GameEvent,
  readBoard,
  type Status,
  type Step,
  writeBoard,
} from './game.ts';
export { type GradeOptions, type Grading, gradeGame } from './grading.ts';
export {
  type Cell,
  cellAt,
  indexOf,
  neighbours,
  readCell,
  readPair,
  region,
  type Size,
  writeCell,
  writePair,
} from './grid.ts';
export { findHint } from './hint.ts';
export type { Drills, Grade, Judge, Measure, Slip } from './judge.ts';
export { type CommonState, commonState, type Level, levelOf } from './level.ts';
export { LIMITS } from './limits.ts';
export type { ClockMove } from './moves.ts';
export { type Picture, writeSvg } from './picture.ts';
export type { PlayedGame } from './played.ts';
export type { Reason } from './reason.ts';
export { replay } from './replay.ts';
export { type Review, reviewGame } from './review.ts';
export {
  type Progress,
  runSearch,
  type Search,
  type SearchContext,
  shareOf,
  type WorkBudget,
  within,
} from './search.ts';
export { type Save, Session } from './session.ts';
export {
  choiceSetting,
  integerSetting,
  type Setting,
  type SettingType,
  type SettingTypes,
  type SettingValues,
  secondsSetting,
  settingValue,
  sizeSetting,
  yesNoSetting,
} from './settings.ts';
export type { Culprit, Goal, Hint, HintOptions, Note, Solution, SolveOptions, Solver, Task } from './solver.ts';
export { decodeText } from './text/decode.ts';
export type { TextFormat } from './text/format.ts';
export { readLevel } from './text/read.ts';
export { writeLevel } from './text/write.ts';
