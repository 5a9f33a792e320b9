import { coreError } from '../../core/core-errors.ts';
import type { TileboxError } from '../../core/errors.ts';
import { writeCell } from '../../core/grid.ts';
import { commonState, type Level, levelOf } from '../../core/level.ts';
import { settingValue } from '../../core/settings.ts';
import { type Board, loadBoard, POINTS, placeOf, saveBoard } from './engine/board.ts';
import { drawColours } from './engine/draw.ts';
import { fill } from './engine/fill.ts';
import { COLOUR, HOLE, RAINBOW, SWEET } from './engine/pieces.ts';
import { offerSwaps } from './engine/play.ts';
import { nextLine } from './engine/swaps.ts';
import { match3Error } from './errors.ts';
import { SETTINGS } from './format.ts';
import { type Match3Goal, type Match3State, TARGETS } from './state.ts';

/** What a level says, checked, as a position that has yet to settle and draw its sweets. */
export function readSetup(level: Level): Match3State {
  const { settings, cells, width } = level;
  const common = commonState(level);
  const refill = settingValue(settings, 'refill', SETTINGS.refill) !== 'none';
  const colours = settingValue(settings, 'colours', SETTINGS.colours) ?? 6;
  const spawn = settingValue(settings, 'spawn', SETTINGS.spawn)?.map(Number);
  const stars = settingValue(settings, 'stars', SETTINGS.stars)?.map(Number);
  const script = Array.from({ length: width }, (): string[] => []);
  const goals: Match3Goal[] = [];
  let weights: Record<string, number> | undefined;

  for (const setting of settings) {
    const { key, value, place } = setting;
    const refuse = (error: TileboxError): never => {
      throw error.at(place);
    };
    if (key === 'stars' && stars?.some((score, i) => score < stars[i - 1])) {
      refuse(match3Error('match3.bad-value', { found: value, expected: '1000 2000 3000' }));
    }
    if (key !== 'goal' && key !== 'weights' && key !== 'spawn' && key !== 'script') continue;
    const words = settingValue([setting], key, SETTINGS[key]) as string[];
    if (key === 'goal') {
      const [target, amount] = words.slice(Number(words[0] === 'collect')) as [Match3Goal['target'], string?];
      if (goals.some((goal) => goal.target === target)) refuse(coreError('setting.repeated', { key: target }));
      const wanted = amount ? Number(amount) : cells.filter((cell) => cell[0] === '&').length;
      goals.push({ target, left: wanted - (target === 'score' ? common.score : 0) });
    } else if (key === 'weights') {
      const given: Record<string, number> = {};
      for (let i = 0; i < words.length; i += 2) given[words[i]] = Number(words[i + 1]);
      if (TARGETS.filter((letter, i) => given[letter] ?? i < colours).length < 3) {
        refuse(match3Error('match3.few-colours'));
      }
      weights = given;
    } else {
      for (const column of (key === 'spawn' ? words : [words[0]]).map(Number)) {
        if (column >= width || !refill || spawn?.includes(column) === false) {
          refuse(match3Error('match3.no-spawn', { column }));
        }
        if (key !== 'script') continue;
        if (script[column].length > 0) refuse(coreError('setting.repeated', { key: `script: ${column}` }));
        script[column] = words.slice(1);
      }
    }
  }
  const finale = settingValue(settings, 'finale', SETTINGS.finale) === 'yes';
  return {
    ...common,
    cells,
    ids: [],
    lastId: cells.length,
    rules: { colours, weights, refill, spawn, stars, finale },
    script,
    goals,
    movesLeft: settingValue(settings, 'moves', SETTINGS.moves),
    timeLeft: settingValue(settings, 'time', SETTINGS.time),
    stuck: false,
  };
}

/** Settles the setup that `board` holds, draws its sweets and lists its swaps. `level` locates the errors. */
export function openBoard(board: Board, level: Level): void {
  const { pieces, cells, first, score } = board;
  const refuseAt = (cell: number, code: 'match3.typed-line' | 'match3.no-colour'): void => {
    if (!cell) return;
    throw match3Error(code, { cell: writeCell(placeOf(board, cell)) }).at(level.places?.[cells.indexOf(cell)]);
  };
  refuseAt(nextLine(board, first), 'match3.typed-line');
  board.blind = true;
  fill(board);
  board.blind = false;
  // An ingredient that falls out before play counts, but scores nothing.
  board.left[POINTS] += board.score - score;
  board.score = score;
  refuseAt(nextLine(board, first), 'match3.typed-line');
  const undrawn = cells.filter((cell) => (pieces[cell] & (SWEET | COLOUR | RAINBOW)) === SWEET);
  refuseAt(drawColours(board, undrawn), 'match3.no-colour');
  offerSwaps(board);
}

/** The position on a board, with its tiles numbered afresh. */
export function freshState(board: Board, setup: Match3State): Match3State {
  const ids = board.cells.map((cell, index) => (board.pieces[cell] & ~HOLE ? index + 1 : 0));
  return { ...saveBoard(board, setup), ids };
}

export function start(level: Level): Match3State {
  const setup = readSetup(level);
  const board = loadBoard(setup);
  openBoard(board, level);
  return freshState(board, setup);
}

/** A goal as board text gives it. */
export function writeGoal({ target, left }: Match3Goal, score: number): string {
  if (target === 'score') return `score ${score + left}`;
  if (target.length === 1) return `collect ${target} ${left}`;
  return target === 'ingredients' ? `${target} ${left}` : target;
}

export function snapshot(state: Match3State): Level {
  const { rules, timeLeft } = state;
  return levelOf(state, state.cells, {
    colours: rules.colours === 6 ? undefined : rules.colours,
    moves: state.movesLeft,
    time: timeLeft && timeLeft / 1000,
    goal: state.goals.map((goal) => writeGoal(goal, state.score)),
    stars: rules.stars?.join(' '),
    finale: rules.finale ? 'yes' : undefined,
    refill: rules.refill ? undefined : 'none',
    weights: rules.weights && Object.entries(rules.weights).flat().join(' '),
    spawn: rules.spawn?.join(' '),
    script: state.script.flatMap((tiles, x) => (tiles.length > 0 ? [x, ...tiles].join(' ') : [])),
  });
}
