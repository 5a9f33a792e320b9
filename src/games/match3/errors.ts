import { errorMaker } from '../../core/errors.ts';

export const match3Errors = {
  'match3.not-neighbours': 'Only two cells side by side can be swapped.',
  'match3.fixed': 'There is no sweet that can move at {cell}.',
  'match3.no-line': 'That swap makes no line of three.',
  'match3.typed-line': 'A line of three already stands at {cell}.',
  'match3.fallen-line': 'The sweets fall into a line of three at {cell}.',
  'match3.no-colour': 'Every colour would make a line at {cell}.',
  'match3.bad-value': '“{found}” is not allowed here: expected a form like {expected}.',
  'match3.few-colours': 'At least three colours must be drawn.',
  'match3.no-spawn': 'No sweets can enter column {column}.',
} as const;

export const match3Error = errorMaker(match3Errors);
