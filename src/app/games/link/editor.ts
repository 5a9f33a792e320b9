import { unlessRefused } from '../../../core/errors.ts';
import type { Level } from '../../../core/level.ts';
import { GRADES } from '../../../games/link/deal/difficulty.ts';
import { BLANK } from '../../../games/link/deal/layout.ts';
import { namePairs, planRemoval } from '../../../games/link/deal/plan.ts';
import { type KindPair, kindsOfPair } from '../../../games/link/matching.ts';
import { type Board, EMPTY, FACES, MOST_KINDS, STONE, tileCells } from '../../../games/link/state.ts';
import { boardOf, readKind, writeKind } from '../../../games/link/text.ts';
import { kindDrawing } from '../../../views/link/art.ts';
import { kindName } from '../../../views/link/look.ts';
import type { EditorKit } from '../../contract/view.ts';
import { venue } from '../../ui/venue.ts';

const FIRST_BRUSHES = 10;
const SPARE_BRUSHES = 2;

const wordsBySettings = new WeakMap<Level['settings'], Pick<Board, 'words'>>();

/** A level's words, read once for all its cells. */
function wordsOf({ settings }: Pick<Level, 'settings'>): Pick<Board, 'words'> {
  const found =
    wordsBySettings.get(settings) ?? unlessRefused(() => boardOf({ width: 0, height: 0, cells: [], settings })) ?? {};
  wordsBySettings.set(settings, found);
  return found;
}

export const editorKit: EditorKit = {
  starter: 'game: link\n\n1 2 3 4 5 6\n4 5 # # 1 2\n6 3 # # 4 3\n2 1 5 6 7 7\n8 8 3 1 6 4\n. . 5 2 . .\n',
  blank: '.',
  // All 99 at once would bury the board, so the palette stays a little ahead of the kinds in use.
  palette(level) {
    const { cells } = level;
    const { words } = wordsOf(level);
    const highest = Math.max(...cells.map((cell) => readKind(cell) ?? EMPTY));
    const length = Math.min(words ? 2 * words.length : Math.max(FIRST_BRUSHES, highest + SPARE_BRUSHES), MOST_KINDS);
    return [...Array.from({ length }, (_, index) => index + 1), STONE, EMPTY].map(writeKind);
  },
  art: (cell, level) => kindDrawing(readKind(cell) ?? EMPTY, wordsOf(level)).art,
  name: (cell, level) => kindName(readKind(cell) ?? EMPTY, venue, wordsOf(level)),
  /** A winnable deal around the stones that are drawn. */
  randomCells(level, chance) {
    const { words, ...board } = boardOf(level);
    const cells = board.cells.map((kind): number => (kind === STONE ? STONE : BLANK));
    const places = tileCells(cells);
    if (places.length % 2) cells[places[places.length >> 1]] = EMPTY;
    const plan = planRemoval({ ...board, cells }, STONE, GRADES.medium, chance);
    if (!plan) return level.cells;
    const kinds = plan.pairs.map((_, pair): KindPair => {
      const kind = 1 + ((pair >> 1) % FACES);
      return words ? kindsOfPair(pair % words.length) : [kind, kind];
    });
    return namePairs(plan, kinds, chance).board.cells.map(writeKind);
  },
};
