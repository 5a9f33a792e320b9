import { errorMaker } from './errors.ts';

export const coreErrors = {
  'text.too-long': 'The text is longer than the limit of 1 MB.',
  'text.encoding': 'This is not text in {encoding}. If it is a text file, save it as UTF-8.',
  'text.too-large': 'The board is larger than the limit of {limit}×{limit} cells.',
  'text.bad-cell': '“{found}” is not a cell: expected {expected}',
  'setting.unknown': '“{found}” is not a setting: expected one of {expected}.',
  'setting.repeated': '“{key}” is set twice.',
  'setting.bad-choice': '“{found}” is not allowed here: expected one of {expected}.',
  'setting.bad-integer': '“{found}” is not allowed here: expected a whole number from {min} to {max}.',
  'setting.bad-seconds': '“{found}” is not allowed here: expected seconds from 0 to {max}, such as 60 or 2.5.',
  'setting.bad-size': '“{found}” is not allowed here: expected a size from {min}x{min} to {max}x{max}.',
  'setting.too-long': 'This value is longer than the limit of {limit} characters.',
  'deal.unknown-preset': '“{found}” is not a preset: expected one of {expected}.',
  'move.malformed': '“{found}” is not a move: expected a form like {expected}.',
  'move.off-board': '{cell} is outside the board.',
  'move.game-ended': 'The game has ended.',
  'move.no-clock': 'This game has no clock.',
  'move.too-many': 'There are more moves than the limit of {limit}.',
  'save.unreadable': 'This is not a save of {game} that this version can read.',
} as const;

export const coreError = errorMaker(coreErrors);
