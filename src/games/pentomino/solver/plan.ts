import { areaOf, type PentominoState } from '../state.ts';
import { type Branch, trunkOf, withPiece } from './branch.ts';
import { fits, type Laid, type Layout, laid, placementOf } from './layout.ts';
import { imageOf, keeps, type Symmetry, symmetriesOf } from './symmetry.ts';

/** A branch of a count, which also stands for its images. */
export interface CountedBranch extends Branch {
  /** How many branches it stands for. */
  readonly weight: number;
  /** The symmetries that may still take one of its solutions to another. */
  readonly symmetries: readonly Symmetry[];
}

/** Every place of a piece on the layout, in the order of the scan. */
function placesOf(layout: Layout, piece: number): Laid[] {
  const own = [...layout.orientations.entries()].filter(([, orientation]) => orientation.piece === piece);
  const places: Laid[] = [];
  for (let slot = 0; slot < layout.open.length; slot++) {
    for (const [index, orientation] of own) if (fits(layout, orientation, slot)) places.push(laid(index, slot));
  }
  return places;
}

/** The piece to lay first: one without copies and with the fewest ways to lie, as each place is a search of its own. */
function pivotOf({ state, copies }: Layout): number | undefined {
  const turns = (piece: number): number => state.pieces[piece].orientations.length;
  const singles = [...copies.keys()].filter((piece) => copies[piece] === 1 && state.pieces[piece].copies === 1);
  return singles.sort((a, b) => turns(a) - turns(b) || areaOf(state.pieces[b]) - areaOf(state.pieces[a]))[0];
}

const spareArea = ({ state, copies, open }: Layout): number =>
  state.pieces.reduce((sum, piece, index) => sum + copies[index] * areaOf(piece), 0) - open.reduce((a, b) => a + b, 0);

const hasPlacedCopy = ({ placed, pieces }: PentominoState): boolean =>
  pieces.some(({ letter, copies }) => copies > 1 && placed.some((placement) => placement.letter === letter));

/**
 * Parts a count into branches. One piece is laid first, and only on one place out of each family of images: the one
 * that the scan meets soonest, where it cuts the search short the most. A last branch leaves that piece out.
 */
export function planCount(layout: Layout): CountedBranch[] {
  const { state } = layout;
  const all = symmetriesOf(state);
  // A symmetry that moves a placed copy may still take a solution to one with another copy in its place.
  if (hasPlacedCopy(state)) return [{ ...trunkOf(layout), weight: 1, symmetries: all }];
  const symmetries = all.filter((symmetry) => keeps(symmetry, state.placed));
  const trunk: CountedBranch = { ...trunkOf(layout), weight: 1, symmetries };
  const pivot = pivotOf(layout);
  if (pivot === undefined || symmetries.length === 0) return [trunk];

  const branches: CountedBranch[] = [];
  const seen = new Set<string>();
  for (const place of placesOf(layout, pivot)) {
    const placement = placementOf(layout, place);
    const own = String(placement.cells);
    if (seen.has(own)) continue;
    const images = symmetries.map((symmetry) => String(imageOf(symmetry, placement).cells));
    for (const image of images) seen.add(image);
    branches.push({
      ...withPiece(layout, trunk, place),
      weight: new Set([own, ...images]).size,
      symmetries: symmetries.filter((_, index) => images[index] === own),
    });
  }
  if (spareArea(layout) >= areaOf(state.pieces[pivot]))
    branches.push({ ...trunk, copies: trunk.copies.with(pivot, 0) });
  return branches;
}
