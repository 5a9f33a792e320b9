import { sheetErrors, sheetWords } from '../../../../../games/pentomino/sheet/words.ts';

export const en = {
  ...sheetWords,
  ...sheetErrors,
  'pentomino.no-unique': 'No puzzle of this grade was found on this board.',
  'wish.source': 'Puzzles',
  'wish.played': 'The board that I played last',
  'wish.course': 'The levels with one answer',
  'wish.count': 'How many',
  'wish.grade': 'Grade',
  'wish.any': 'Any',
  'wish.title': 'Title',
  save: 'Save as a file',
  others: 'Other puzzles',
  making: 'Making the puzzles…',
  about: 'Print at 100%, on A4 or Letter.',
  fewer: 'There are no more different puzzles of this kind. Print at 100%, on A4 or Letter.',
  'wish.pack': 'Those of the pack',
} as const;
