import type { Chance } from '../../../core/chance.ts';
import type { Level } from '../../../core/level.ts';
import { readLevel } from '../../../core/text/read.ts';
import { neon, tileArt, wallArt, wallPath } from '../../../games/loops/art.ts';
import { loops } from '../../../games/loops/index.ts';
import { drawTiles } from '../../../games/loops/refill.ts';
import { BOTTOM, RIGHT } from '../../../games/loops/sides.ts';
import { sidesIn, spellCell, wallsIn } from '../../../games/loops/text.ts';
import { tileName } from '../../../views/loops/words.ts';
import type { EditorKit } from '../../contract/view.ts';
import { venue } from '../../ui/venue.ts';
import { t } from './messages/index.ts';

/** Blank, nubs, lines, corners, three-ways and the cross. */
const TILE_BRUSHES = [...'01248', ...'5a', ...'6c39', ...'7ebd', 'f'];
/** A wall on the right, a wall below, and no walls. None is a tile's digit. */
const WALL_BRUSHES: Readonly<Record<string, number>> = { v: RIGHT, h: BOTTOM, x: 0 };

const isWallBrush = (text: string): boolean => Object.hasOwn(WALL_BRUSHES, text);
const settingIn = ({ settings }: Level, name: string): string | undefined =>
  settings.find(({ key }) => key === name)?.value;

function art(cell: string): string {
  if (!isWallBrush(cell)) {
    return `<g color="${neon(190)}">${tileArt({ sides: sidesIn(cell) })}</g>${wallArt(wallPath(wallsIn(cell)))}`;
  }
  const path = wallPath(WALL_BRUSHES[cell]) || 'M25 25L75 75M75 25L25 75';
  return `<g transform="translate(10 10) scale(.8)">${tileArt({ sides: 0 })}${wallArt(path)}</g>`;
}

/** A fresh deal, so that a random puzzle can be won. A single row or column cannot be dealt, and gets any tiles. */
function randomCells(level: Level, chance: Chance): readonly string[] {
  const { width, height, cells } = level;
  if (width === 1 || height === 1) {
    return drawTiles(cells.map(sidesIn), [...cells.keys()], chance).map((sides) => spellCell(sides));
  }
  const mode = settingIn(level, 'mode') ?? 'free';
  const netslide = mode === 'netslide' && {
    wrap: settingIn(level, 'wrap'),
    walls: cells.some(wallsIn) ? 'all' : 'none',
  };
  const { board } = loops.deal({
    seed: chance.below(2 ** 32),
    settings: { mode, size: `${width}x${height}`, ...netslide },
  });
  return readLevel(loops.format, board).cells;
}

export const editorKit: EditorKit = {
  starter: 'game: loops\nmode: puzzle\n\n6ac4\n5455\n3955\n3aa9\n',
  blank: '0',
  palette: (level) =>
    settingIn(level, 'mode') === 'netslide' || level.cells.some(wallsIn)
      ? [...TILE_BRUSHES, ...Object.keys(WALL_BRUSHES)]
      : TILE_BRUSHES,
  paint(cell, brush) {
    if (!isWallBrush(brush)) return spellCell(sidesIn(brush), wallsIn(cell));
    return spellCell(sidesIn(cell), WALL_BRUSHES[brush] && wallsIn(cell) | WALL_BRUSHES[brush]);
  },
  art,
  name(cell) {
    if (!isWallBrush(cell)) return tileName(sidesIn(cell), wallsIn(cell), venue);
    return t(cell === 'v' ? 'wall.right' : cell === 'h' ? 'wall.below' : 'wall.none');
  },
  randomCells,
};
