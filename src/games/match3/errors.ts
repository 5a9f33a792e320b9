import { errorMaker } from '../../core/errors.ts';

export const match3Errors = {
  'match3.not-neighbours': 'The cells are not side by side.',
  'match3.fixed': 'There is no sweet to move at {cell}.',
  'match3.no-line': 'That swap makes no line of three.',
  'match3.typed-line': 'There is a line of three at {cell} before any move.',
  'match3.no-colour': 'Every colour would make a line at {cell}.',
  'match3.bad-value': '“{found}” is not allowed here: expected a form like {expected}.',
  'match3.few-colours': 'At least three colours must be drawn.',
  'match3.no-spawn': 'No sweets can enter column {column}.',
} as const;

export const match3Error = errorMaker(match3Errors);
