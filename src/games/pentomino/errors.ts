import { errorMaker } from '../../core/errors.ts';

export const pentominoErrors = {
  'pentomino.too-many-cells': 'The board has more than the limit of {limit} cells to fill.',
  'pentomino.bad-pieces': '“{found}” is not a list of pieces: expected letters, such as FILNP or L*4 T*2.',
  'pentomino.listed-twice': '{piece} is listed twice: write {piece}*2 for two copies.',
  'pentomino.bad-copies': '“{found}” is not allowed here: expected from 1 to {limit} copies.',
  'pentomino.bad-piece': '“{found}” is not a piece: expected up to four letters or digits, then rows, such as A ##/#.',
  'pentomino.split-piece': 'Piece {piece} must have from 1 to {limit} cells, all joined through their sides.',
  'pentomino.defined-twice': 'Piece {piece} is defined twice.',
  'pentomino.unknown-piece': '“{found}” is not a piece of this board: expected one of {expected}.',
  'pentomino.wrong-shape': 'These cells do not have the shape of {piece}.',
  'pentomino.flipped': '{piece} is turned over here, and flipping is switched off.',
  'pentomino.no-copy-left': 'No copy of {piece} is left: the set has {copies}.',
  'pentomino.unclear-copies': 'Copies of {piece} touch here: name the cells of each, as in “copy: {piece}:0,0+1,0”.',
  'pentomino.copy-mismatch': 'The grid has no free {piece} at {cell}.',
  'pentomino.no-cell': '{cell} is not a cell to fill.',
  'pentomino.covered': '{cell} is already covered by {piece}.',
  'pentomino.not-placed': '{piece} is not on the board.',
  'pentomino.not-there': '{piece} does not cover {cell}.',
  'pentomino.which-copy': 'Several copies of {piece} are placed: name a cell of one, as in {piece}@3,4:off.',
  'pentomino.no-deal': 'No way to fill this board with these pieces was found, so it cannot be dealt.',
  'pentomino.no-unique': 'No puzzle with one solution was found: try another grade, board or number of pieces given.',
  'pentomino.bad-date': '“{found}” is not a date: expected one such as 2027-01-25.',
  'pentomino.date-without-calendar': 'Only the preset calendar takes a date.',
  'pentomino.deal-conflict': 'A puzzle with one solution cannot be dealt with {setting}.',
  'pentomino.too-many-kinds': 'The board has more than the limit of {limit} kinds of piece.',
  'pentomino.one-sided-flip': 'The pieces of a one-sided set are not turned over: remove “flip: yes”.',
  'pentomino.endless-gaps':
    '“gaps: yes” places every piece, so {piece} needs a number of copies. Or mark the cells that may stay open with ?.',
  'pentomino.turned': '{piece} is turned here, and turning is switched off.',
  'pentomino.bad-cells': '“{found}” is not a list of cells: expected one such as 3,4+4,4.',
} as const;

export const pentominoError = errorMaker(pentominoErrors);
