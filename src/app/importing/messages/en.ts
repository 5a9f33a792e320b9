import { importErrors, importNotes } from '../../../import/messages.ts';

export const en = {
  ...importErrors,
  ...importNotes,
  which: 'Which game is it for?',
  'other-games': 'It can be read as a board of:',
  unreadable: 'This text cannot be read as a board of any game.',
  'unreadable-as': 'This text cannot be read. It is nearest to a board of {game}. {reason}',
  several: 'The text holds {count} boards. Choose one.',
  'which-reading': 'This can be read in more than one way. Which board do you mean?',
  'as-it-stands': 'As it stands.',
  board: 'Board {number}',
  more: 'Show more',
  foreign: 'This is not plain board text, but it can be converted.',
  convert: 'Convert',
  'several-typed': 'This text looks like {count} boards. Open it as a file to get a draft of each.',
  drafts: 'Boards added as drafts: {count}.',
  'word-list': 'This looks like a list of words.',
  'make-words': 'Make a word game',
  'as-pack': 'Open them all as a pack',
} as const;
