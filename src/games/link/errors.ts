import { errorMaker } from '../../core/errors.ts';

export const linkErrors = {
  'link.odd-kind': 'Kind {kind} has an odd number of tiles ({count}): expected pairs.',
  'link.needs-setting': '“{key}” needs the setting “{needed}”.',
  'link.same-tile': 'A tile cannot pair with itself.',
  'link.empty-cell': 'There is no tile at {cell}.',
  'link.stone': '{cell} is a stone, which never leaves the board.',
  'link.different-kinds': 'These tiles are of different kinds.',
  'link.twins': 'Both tiles say “{word}”: expected its partner.',
  'link.not-partners': '“{first}” and “{second}” are not a pair.',
  'link.bad-pair': '“{found}” is no pair of words: expected cat = gatto, with quotes around a half that holds “=”.',
  'link.long-word': 'A half of this pair is too long: expected at most {limit} characters.',
  'link.too-many-words': 'There are too many pairs of words for this board: expected at most {max}.',
  'link.no-word': 'Kind {kind} has no word: expected a kind from 1 to {max}, or another “pair”.',
  'link.unpaired-word': '“{word}” and its partners do not have equally many tiles.',
  'link.blocked': 'No path of empty cells joins these tiles.',
  'link.too-many-turns': 'The path between these tiles needs {turns} turns: at most 2 are allowed.',
  'link.no-shuffles': 'No shuffle is left.',
  'link.bad-shuffle': 'A shuffle must keep the size of the board, its stones and its tiles.',
  'link.too-many-kinds': 'There are too many kinds for this board: expected at most {max}.',
  'link.too-many-stones': 'There are too many stones for this board: expected at most {max}.',
  'link.no-time': 'A deal with no time on its clock cannot be won.',
  'link.no-room': 'This shape leaves no pair at this size.',
  'link.no-deal': 'No winnable board was found with these settings: try fewer stones or a larger size.',
} as const;

export const linkError = errorMaker(linkErrors);
