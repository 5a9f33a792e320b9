import { type Chance, createChance } from '../../../core/chance.ts';
import type { Search, SearchContext } from '../../../core/search.ts';
import { inOrder, type PentominoState, type Placement } from '../state.ts';
import { awkwardness, beams } from './beam.ts';
import { kernelFor, packingsOf, SLICE, STEPS_TO_REPORT, trunkOf } from './branch.ts';
import { type Layout, layOut, narrowPoses, placementsOf } from './layout.ts';
import { plainObstacle } from './reasons.ts';
import { symmetricSearches } from './symmetric.ts';
import { openIndexes, trayArea } from './tray.ts';
import { suitsWindow } from './window-kernel.ts';

/** A board of more open cells than this is large. */
const LARGE = 192;

/** Each way to fill the open cells, as the pieces that it adds, and `undefined` after each slice of work. */
type Completions = Generator<Placement[] | undefined, void, void>;

function* completionsOf(layout: Layout): Completions {
  const kernel = kernelFor(layout);
  kernel.steps = SLICE;
  for (const packing of packingsOf(kernel, trunkOf(layout))) {
    kernel.steps -= STEPS_TO_REPORT;
    yield packing && inOrder(placementsOf(layout, packing));
  }
}

/** The slices of gambling for each of a proof. On a large board, a proof seldom ends. */
export const gamblesPerProof = (state: PentominoState): number => (openIndexes(state).length > LARGE ? 8 : 1);

/** The outcome of looking for one solution. */
export interface Found {
  /** The pieces to add, if a solution was found. */
  readonly added?: readonly Placement[];
  /** Whether it is known that there is no better one or, without `added`, none at all. */
  readonly settled: boolean;
}

/** Says how welcome a solution is, from 0 for not at all up to 1, which ends the search. */
export type Rating = (added: readonly Placement[]) => number;

/** A layout from a random corner, with the pieces in a new order. */
function shuffledLayout(state: PentominoState, chance: Chance): Layout {
  const layout = layOut(state, chance.pick(narrowPoses(state)));
  // Awkward pieces go first, which leaves the easy ones to fill what is left. The gap goes last.
  const priority = [...state.pieces.map((piece) => awkwardness(piece) + chance.fraction() * 2), 0];
  const orientations = chance.shuffle([...layout.orientations]).sort((a, b) => priority[b.piece] - priority[a.piece]);
  return { ...layout, orientations, sparing: true };
}

function* firstSlices(completions: Completions, slices: number): Completions {
  let left = slices;
  for (const added of completions) {
    yield added;
    if (--left === 0) break;
  }
  yield undefined;
}

/** Searches from other corners and with the pieces in other orders, each for a short while. */
function* freshStarts(state: PentominoState, chance: Chance): Completions {
  // Most rounds are short, and every so often one is twice as long as any before.
  for (let round = 1; ; round++) yield* firstSlices(completionsOf(shuffledLayout(state, chance)), 4 * (round & -round));
}

/** The searches that may find a solution sooner than the one that runs through, and can prove nothing. */
function gamblesOn(state: PentominoState, seed: string): Completions[] {
  const cells = openIndexes(state).length;
  const symmetric = symmetricSearches(state, seed);
  // The end is hardest on a large board that takes nearly all the pieces.
  const hasHardEnd = !state.gaps && !state.optional && cells > LARGE && trayArea(state) < cells + LARGE / 2;
  const beam = hasHardEnd && state.pieces.length > 1 ? beams(state, createChance(`${seed} beam`)) : undefined;
  return [freshStarts(state, createChance(seed)), ...symmetric, ...(beam ? [beam, beam, beam] : [])];
}

/** Takes a slice of each search in turn, until all have ended. */
function* inTurns(searches: readonly Completions[]): Completions {
  for (let left = searches; left.length > 0; ) {
    for (const search of left) {
      const { done, value } = search.next();
      if (done) left = left.filter((other) => other !== search);
      else yield value ?? undefined;
    }
  }
}

/** Looks for the most welcome solution. One search runs through to a proof; on a hard board, quicker gambles share its time. */
export function* findSolution(state: PentominoState, context: SearchContext, rate?: Rating): Search<Found> {
  if (plainObstacle(state)) return { settled: true };
  const layout = { ...layOut(state, narrowPoses(state)[0]), sparing: !rate };
  const whole = completionsOf(layout);
  const gambles = suitsWindow(layout) ? undefined : inTurns(gamblesOn(state, context.seed));
  const turns = gambles ? 1 + gamblesPerProof(state) : 1;
  let best: readonly Placement[] | undefined;
  let bestRating = 0;
  for (let turn = 0; bestRating < 1; ) {
    const isGamble = turn % turns > 0;
    const { done, value: added } = (isGamble && gambles ? gambles : whole).next();
    if (done) break;
    const rating = added ? (rate?.(added) ?? 1) : 0;
    if (added && rating > bestRating) [best, bestRating] = [added, rating];
    if (bestRating === 1 || (added && !isGamble)) continue;
    if (++turn % turns === 1) continue;
    yield;
    if (context.spent() >= 1) return { added: best, settled: false };
  }
  return { added: best, settled: true };
}
