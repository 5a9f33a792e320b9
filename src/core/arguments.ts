import { errorMaker, type TileboxError } from './errors.ts';

// These are a programmer's mistakes, which no player sees, so the app does not translate them.
export const argumentError = errorMaker({
  'argument.wrong': 'Expected {name} to be {expected}, not {found}.',
  'level.cell-count': 'A level of {width}×{height} needs {expected} cells, not {found}.',
});

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A value in a few words. It never calls the value's own methods, which may be missing or throw. */
function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? `{${Object.keys(value).slice(0, 8).join(', ')}}` : String(value);
}

/** The error for an argument of the wrong kind, such as `wrongArgument('the move', 'a string', move)`. */
export const wrongArgument = (name: string, expected: string, found: unknown): TileboxError =>
  argumentError('argument.wrong', { name, expected, found: describe(found) });

export function checkText(name: string, value: unknown): asserts value is string {
  if (typeof value !== 'string') throw wrongArgument(name, 'a string', value);
}

export function checkObject(name: string, value: unknown): void {
  if (!isObject(value)) throw wrongArgument(name, 'an object', value);
}

export function checkList(name: string, value: unknown): void {
  if (!Array.isArray(value)) throw wrongArgument(name, 'a list', value);
}

/** Checks that a value has a method, which tells a game from its id, or a solver from its game. */
export function checkHas(name: string, expected: string, value: unknown, method: string): void {
  if (!isObject(value) || typeof value[method] !== 'function') throw wrongArgument(name, expected, value);
}

export const checkGame = (game: unknown): void => checkHas('the game', 'a Game', game, 'apply');

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') throw wrongArgument(name, 'a function', value);
}

export function checkNumber(name: string, value: unknown): void {
  if (typeof value !== 'number' || Number.isNaN(value)) throw wrongArgument(name, 'a number', value);
}

export function checkSeed(seed: unknown): void {
  if (!/^(string|number|bigint)$/.test(typeof seed)) throw wrongArgument('the seed', 'a string or a number', seed);
}

export function checkSize(size: unknown, name = 'the size'): void {
  if (!isObject(size) || typeof size.width !== 'number') throw wrongArgument(name, '{width, height}', size);
}

export function checkCell(cell: unknown): void {
  if (!isObject(cell) || typeof cell.x !== 'number') throw wrongArgument('the cell', '{x, y}', cell);
}

export const checkFormat = (format: unknown): void => checkHas('the format', 'a game’s format', format, 'cell');

export const checkSolver = (solver: unknown): void => checkHas('the solver', 'a Solver', solver, 'defaultGoal');

export const checkContext = (context: unknown): void =>
  checkHas('the context', 'what runSearch or runTimed hands over', context, 'spent');

/** Checks that a value is a position of one game, by a field that only that game's positions have. */
export function checkState(state: unknown, game: string, field: string): void {
  if (!isObject(state) || !(field in state)) throw wrongArgument('the state', `a position of ${game}`, state);
}
