import { errorMaker } from '../../core/errors.ts';

export const linkErrors = {
  'link.odd-kind': 'Kind {kind} has an odd number of tiles ({count}): expected pairs.',
  'link.needs-setting': '“{key}” needs the setting “{needed}”.',
  'link.same-tile': 'A tile cannot pair with itself.',
  'link.empty-cell': 'There is no tile at {cell}.',
  'link.stone': '{cell} is a stone, which never leaves the board.',
  'link.different-kinds': 'These tiles are of different kinds.',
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
