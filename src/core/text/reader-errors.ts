import { errorMaker } from '../errors.ts';

// Apart from the other errors of core, so that a game's rules do not carry their wording.
export const readerErrors = {
  'text.no-grid': 'There is no grid: expected rows of cells.',
  'text.ragged-row': 'This row has {found} cells: expected {expected}, as in the first row.',
  'text.wrong-game': 'This board is for “{found}”: expected {expected}.',
  'text.after-id': 'Expected nothing after a game ID.',
  'text.collapsed':
    'This board is on one line, and may have lost its line breaks: end each row with “ /”, as in “1 2 / 2 1 /”.',
  'setting.no-colon': 'Expected a colon after “{key}”.',
  'setting.after-grid': '“{key}” comes after the grid: expected settings first.',
} as const;

export const readerError = errorMaker(readerErrors);
