import { clearableBoard } from '../../../games/samegame/clearable-v1.ts';
import { MARBLES } from '../../../games/samegame/palette.ts';
import { marbleArt } from '../../../views/samegame/art.ts';
import { colourName } from '../../../views/samegame/words.ts';
import type { EditorKit } from '../../contract/view.ts';
import { venue } from '../../ui/venue.ts';
import { t } from './messages/index.ts';

const EMPTY = '.';
const USUAL_COLOURS = ['0', '1', '2', '3'];

export const editorKit: EditorKit = {
  starter: 'game: samegame\n\n.00.00.\n0110110\n0122210\n2012102\n2201022\n3330333\n',
  blank: EMPTY,
  palette: () => [...MARBLES.map((_, colour) => String(colour)), EMPTY],
  art: (cell) =>
    cell === EMPTY ? '<circle cx="50" cy="50" r="5" fill="#8b93b8" opacity=".6"/>' : marbleArt(Number(cell)),
  name: (cell) => (cell === EMPTY ? t('empty') : colourName(Number(cell), venue)),
  /** A board that can be cleared, in the colours that the level already uses. */
  randomCells(level, chance) {
    const used = [...new Set(level.cells)].filter((cell) => cell !== EMPTY);
    const palette = used.length > 1 ? used : USUAL_COLOURS;
    if (level.cells.length < 2) return [chance.pick(palette)];
    return clearableBoard(level, palette.length, chance).colours.map((colour) => palette[colour]);
  },
};
