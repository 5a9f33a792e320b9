import { errorMaker } from '../../core/errors.ts';

/** The errors of a list of words, and its notes. */
export const wordListMessages = {
  'words.no-pairs': 'There is no pair of words: expected one a line, such as cat,gatto.',
  'words.lone-word': '“{found}” has no partner: expected two texts with {separator} between them.',
  'words.extra-field':
    '“{found}” has more than two parts: put quotes around a text that holds {separator}, or use tabs between the texts.',
  'words.long-word': '“{found}” is too long for a tile: expected at most {limit} characters.',
  'words.too-many': 'There are too many pairs: expected at most {limit}.',
  'words.title': '“{found}” was read as the title.',
  'words.left-out': '“{found}” stands above the list, and was left out.',
  'words.heading': '“{found}” was read as the heading of the columns, and left out.',
  'words.columns': 'Columns {first} and {second} were read, and the others left out.',
  'words.repeats': 'Pairs that were there already, and were left out: {count}.',
} as const;

export const wordListError = errorMaker(wordListMessages);
