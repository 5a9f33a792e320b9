import { type Drawing, drawingOf, type Tile } from '../../board/tile.ts';
import type { Art } from '../../core/art.ts';
import { type Cell, cellAt } from '../../core/grid.ts';
import { jellyArt, ownBody, squareArt, tileArt } from '../../games/match3/art.ts';
import { OWN_BLOCKER } from '../../games/match3/format.ts';
import { type Match3Goal, type Match3Rules, type Match3State, parseTile } from '../../games/match3/index.ts';
import { drawingsByArt, kindPictureArt, picturesOf } from '../../ui/pictures.ts';
import type { Venue } from '../../ui/venue.ts';

const remembered = drawingsByArt<Drawing>();

/** A level's own blockers, which its tiles' looks depend on. */
type Blockers = Match3Rules['blockers'];

function tileDrawing(tile: string, blockers?: Blockers, art?: Art): Drawing {
  const key = blockers && OWN_BLOCKER.test(tile) ? tile + JSON.stringify(blockers) : tile;
  return remembered(art, key, () => {
    const inset = art?.isWholeTile ? 0 : 6;
    const frame = { x: inset, y: inset, side: 100 - 2 * inset };
    const drawn = tileArt(tile, blockers, (letter) => kindPictureArt(art, 'match3', letter, frame) ?? ownBody(letter));
    // An image of a tile would not see the page's pictures.
    return drawn === tileArt(tile, blockers) ? drawingOf(drawn) : { art: drawn };
  });
}

export const artOf = (tile: string, blockers?: Blockers, art?: Art): string => tileDrawing(tile, blockers, art).art;

export const sweetTile = ({ art }: Venue, id: number, { x, y }: Cell, tile: string, blockers?: Blockers): Tile => ({
  id,
  x,
  y,
  ...tileDrawing(tile, blockers, art),
});

/** Whether what stands on a cell falls and can be swapped. */
export function isLoose(cell: string, { rules }: Match3State): boolean {
  const tile = parseTile(cell);
  if (tile.kind === 'blocker') return rules.blockers?.some(({ name, falls }) => falls && name === tile.name) ?? false;
  return tile.kind === 'sweet' ? !tile.locked : tile.kind === 'ingredient';
}

const JELLIES = [0, 1, 2].map(jellyArt).map(drawingOf);

export const jellyTile = ({ x, y }: Cell, layers: number): Tile => ({
  id: `jelly ${x},${y}`,
  x,
  y,
  ...JELLIES[layers],
  className: 'match3-jelly',
});

/** A square that lets a table of the player's own show through. */
const glassSquare = (isDark: boolean, { x, y }: Cell): string =>
  `<rect x="${x * 100 + 2}" y="${y * 100 + 2}" width="96" height="96" rx="10" fill="#000" opacity="${isDark ? 0.4 : 0.28}"/>`;

export function backdropOf(state: Match3State, { art }: Venue): string {
  const square = art && picturesOf(art).table ? glassSquare : squareArt;
  const squares = state.cells.map((cell, index) => {
    const at = cellAt(state, index);
    return cell === '_' ? '' : square((at.x + at.y) % 2 === 1, at);
  });
  return squares.join('');
}

const GOAL_TILES: Readonly<Record<string, string>> = {
  biscuits: '#',
  locks: 'b!',
  chocolate: '%',
  ingredients: '&',
  clearers: 'b-',
  bombs: 'g*',
  rainbows: '@',
  propellers: 'p+',
};

export const goalArt = (target: Match3Goal['target'], blockers?: Blockers, art?: Art): string =>
  target === 'jelly'
    ? jellyArt(1)
    : artOf(
        Object.hasOwn(GOAL_TILES, target) ? GOAL_TILES[target] : target + (target.length > 1 ? '1' : ''),
        blockers,
        art,
      );

/** An arrow with two heads over the border between two neighbours. */
export function swapArrow(a: Cell, b: Cell): string {
  const place = `translate(${(a.x + b.x + 1) * 50} ${(a.y + b.y + 1) * 50}) rotate(${a.x === b.x ? 90 : 0})`;
  return `<path transform="${place}" d="M-30 0-11-17V-6H11V-17L30 0 11 17V6H-11V17Z" fill="#fff" stroke="#2a1107" stroke-width="4" stroke-linejoin="round"/>`;
}
