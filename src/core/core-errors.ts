import { errorMaker } from './errors.ts';

export const coreErrors = {
  'text.too-long': 'The text is longer than the limit of 1 MB.',
  'text.encoding': 'This is not text in {encoding}. If it is a text file, save it as UTF-8.',
  'text.too-large': 'The board is larger than the limit of {limit}×{limit} cells.',
  'text.bad-cell': '“{found}” is not a cell: expected {expected}',
  'text.no-grid': 'There is no grid: expected rows of cells.',
  'text.ragged-row': 'This row has {found} cells: expected {expected}, as in the first row.',
  'text.wrong-game': 'This board is for “{found}”: expected {expected}.',
  'text.after-id': 'Expected nothing after a game ID.',
  'text.collapsed':
    'This board is on one line, and may have lost its line breaks: end each row with “ /”, as in “1 2 / 2 1 /”.',
  'setting.no-colon': 'Expected a colon after “{key}”.',
  'setting.after-grid': '“{key}” comes after the grid: expected settings first.',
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
