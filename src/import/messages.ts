import { errorMaker, type Params, type ParamsFor, type Placeholders, type TileboxError } from '../core/errors.ts';

export const importErrors = {
  'import.binary': 'This is not text, but a binary file such as a picture or an archive: expected board text.',
  'import.bad-json': 'The brackets or quotes of this list do not match: expected a list of rows, or one level in JSON.',
  'import.other-json': 'This is not a board: expected a list of rows, or a Sweets level with “tiles”.',
  'import.too-many-boards': 'The text has more parts than the limit of {limit} boards.',
  'import.too-many-lines':
    'The text has more than the limit of {limit} lines, and a board at most {side}×{side} cells.',
  'import.seed':
    'This is a random seed, which only Simon Tatham’s own program can deal. Open it there, and copy the Game ID instead (Game, then Specific; on the web, the link “by game ID”).',
  'import.no-id': 'This link holds no Game ID of Simon Tatham’s Same Game or Netslide.',
  'import.other-puzzle': 'This is for Simon Tatham’s “{found}”: only his Same Game and Netslide can be read.',
  'import.bad-save': 'This save file is cut short or damaged at “{key}”.',
  'import.wrong-size': 'This line is neither a row nor the size of the grid under it, which is {width}×{height}.',
  'import.too-many-marks': 'The grid has {found} different marks: expected at most {limit}.',
  'import.uneven': 'The cells of this row are out of step with the others: space them evenly, or not at all.',
  'import.ambiguous': 'This can be read in more than one way.',
  'import.xml': 'This is XML or HTML, and no board: expected board text.',
  'import.piece-blank': 'Piece {piece} has a blank in its drawing: write a dot for each gap, as in .##/##.',
  'import.piece-counts': 'Expected a count for each of the {count} pieces.',
  'import.two-marks': 'The drawing has both “{first}” and “{second}”: write # for a cell to fill, and . for none.',
  'import.no-shape': 'The {count} cells marked “{found}” here have the shape of no piece.',
} as const;

export const importError = errorMaker(importErrors);

export const importNotes = {
  'import.several': 'The text was read as {count} separate boards.',
  'import.shared-settings': 'The settings above the first board were used for this one too: {keys}.',
  'import.joined': 'The blank line above line {line} was ignored, as the parts are not alike: this is one board.',
  'import.empty-row': 'Line {line} was read as a row of empty cells. To part two boards, leave it blank.',
  'import.title': 'The first line, “{title}”, was read as the title and not as a row.',
  'import.size-line': 'Line {line} was read as the size, {width}×{height}, and not as a row.',
  'import.size-row': 'Line {line} was read as a row, though it could be the size.',
  'import.wide': 'Full-width characters were read as plain ones.',
  'import.empty': '“{found}” was read as an empty cell.',
  'import.marks': 'The marks were read as {pairs}.',
  'import.unspaced': 'The rows have no spaces, and were read as {width} cells each.',
  'import.columns': 'The drawing was read by its columns: a blank is no cell.',
  'import.indentation': 'The rows have equally many cells, so their uneven spaces were ignored.',
  'import.mended': 'Line {line} was mended, as if a character had been lost or added.',
  'import.labels': 'The numbers or letters along the edge were read as labels, and not as cells.',
  'import.wall': '“{found}” was read as a wall, and not as cells.',
  'import.hole': '“{found}” was read as a hole.',
  'import.drawn-pieces': 'The {count} drawings on top were read as the pieces.',
  'import.settled': 'The tiles were not at rest, so they have moved into the empty cells.',
  'import.shuffled': 'The board had no swap, so its sweets were shuffled.',
  'import.piece-marks': 'The marks of piece {piece} were read as “#” and “.”.',
  'import.by-shape': 'The pieces were recognised by their shapes: {pairs}.',
  'import.json-rows': 'The brackets were read as a list of rows, from the top.',
  'import.json-tiles': 'The grid was read from the top row down, with 1 as a random sweet and 0 as a hole.',
  'import.json-ignored': 'These fields were ignored: {keys}.',
  'import.link': 'The Game ID was taken from the link.',
  'import.save': 'The save file was read at the position saved. Moves made: {count}.',
} as const;

type Notes = typeof importNotes;

/** Something that the importer assumed. The app translates it by its code. */
export interface ImportNote {
  readonly code: keyof Notes;
  readonly params: Params;
  /** In English. */
  readonly text: string;
}

/** The code of a note, and its parameters. */
export type Said = { [Code in keyof Notes]: [Code, ...ParamsFor<Placeholders<Notes[Code]>>] }[keyof Notes];

/** Records an assumption. */
export type TakeNote = (...said: Said) => void;

const word = errorMaker(importNotes) as (code: keyof Notes, params: Params) => TileboxError;

export function noteOf(...[code, given]: Said): ImportNote {
  const { params, reason } = word(code, given ?? {});
  return { code, params, text: reason };
}
