import { createChance } from '../../../core/chance.ts';
import { ExactCover, type Fit } from '../exact-cover.ts';
import { everyFit } from '../placement.ts';
import { copiesLeft, inOrder, openCells, type PentominoState, type Placement } from '../state.ts';
import { layOut, narrowPoses } from './layout.ts';
import { imageOfCells, keepingPosition, type Symmetry, symmetriesOf } from './symmetry.ts';

/** The fits that are laid in one slice of work. */
const SLICE = 1500;
const MOST_DEAD_ENDS = 2 ** 19;

type Pair = Fit & { readonly placements: readonly Placement[] };

/** Each place of each piece together with its image, unless the two overlap. */
function pairsUnder(state: PentominoState, symmetry: Symmetry): Pair[] {
  const open = openCells(state);
  return state.pieces.flatMap((one, piece) =>
    everyFit(state, open, one).flatMap((own): Pair | [] => {
      const image = imageOfCells(symmetry, own);
      const both = String(image) === String(own) ? [own] : [own, image];
      const cells = both.flat();
      if (image[0] < own[0] || new Set(cells).size < cells.length || both.length > copiesLeft(state, one)) return [];
      return { piece, cells, uses: both.length, placements: both.map((each) => ({ letter: one.letter, cells: each })) };
    }),
  );
}

function* solutionUnder(
  state: PentominoState,
  symmetry: Symmetry,
  seed: string,
): Generator<Placement[] | undefined, void, void> {
  const chance = createChance(seed);
  const pairs = chance.shuffle(pairsUnder(state, symmetry));
  const { cellOf, open } = layOut(state, narrowPoses(state)[0]);
  const copies = state.pieces.map((piece) => copiesLeft(state, piece));
  const cover = new ExactCover([...cellOf.filter((_, slot) => open[slot])], copies, pairs);
  // Many ways lead to one position, which is known by the sum of a key for each covered cell and each piece used.
  const keyOf = (): number => chance.below(2 ** 20) * 2 ** 20 + chance.below(2 ** 20);
  const [cellKeys, pieceKeys] = [state.outline.map(keyOf), copies.map(keyOf)];
  const keys = pairs.map(({ piece, cells, uses = 1 }) =>
    cells.reduce((sum, cell) => sum + cellKeys[cell], uses * pieceKeys[piece]),
  );
  const deadEnds = new Set<number>();
  let tries = 0;
  function* fill(position: number): Generator<undefined, Placement[] | undefined> {
    const choices = cover.tightest();
    if (!choices) return [];
    if (choices.length > 1 && deadEnds.has(position)) return undefined;
    for (const choice of choices) {
      if (++tries % SLICE === 0) yield;
      cover.lay(choice);
      const rest = yield* fill(position + keys[choice]);
      if (rest) return [...pairs[choice].placements, ...rest];
      cover.lift(choice);
    }
    if (deadEnds.size === MOST_DEAD_ENDS) deadEnds.clear();
    if (choices.length > 1) deadEnds.add(position);
    return undefined;
  }
  const found = yield* fill(0);
  yield found && inOrder(found);
}

/**
 * Searches for a solution that a half turn or a flip leaves unchanged. Each gives `undefined` after a slice of work.
 * Such a search is only half as deep, and with many copies of few pieces it often finds one.
 */
export function symmetricSearches(state: PentominoState, seed: string): ReturnType<typeof solutionUnder>[] {
  if (state.gaps || state.optional || state.pieces.some(({ copies }) => copies === 1)) return [];
  const isOwnInverse = ({ swapsHands, to, from }: Symmetry): boolean => !swapsHands && String(to) === String(from);
  const [, ...symmetries] = keepingPosition(state, symmetriesOf(state)) ?? [];
  return symmetries.filter(isOwnInverse).map((symmetry) => solutionUnder(state, symmetry, seed));
}
