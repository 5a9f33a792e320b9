import { createChance } from '../../../core/chance.ts';
import { indexOf, readPair } from '../../../core/grid.ts';
import type { Judge } from '../../../core/judge.ts';
import { nameCells, type Reason, reasonMaker } from '../../../core/reason.ts';
import type { SearchContext } from '../../../core/search.ts';
import type { Hint } from '../../../core/solver.ts';
import { link } from '../index.ts';
import { openPairs } from '../paths.ts';
import { isShuffle } from '../rules.ts';
import { EMPTY, type LinkState } from '../state.ts';
import { writeLine } from '../table.ts';
import { Blocking } from './blocking.ts';
import { decideByPairings } from './by-pairings.ts';

type Work<Result> = Generator<undefined, Result, void>;
type Family = readonly number[];

export const linkReasons = {
  'link.blocked': 'As they lie, these {count} tiles can never all leave, even if every other tile were gone.',
  'link.buried': 'In whatever order the pairs are taken, these {count} tiles can never all leave.',
  'link.plays-out': 'Every order of pairs gets stuck. The one that follows leaves these {count} tiles.',
  'link.last-pair': 'These are the last two of their kind, so taking them can do no harm.',
  'link.whole-kind': 'All {count} tiles of this kind can leave now, so taking them can do no harm.',
  'link.only-pair': 'This is the only pair that can be taken.',
  'link.opens': 'Taking the pair opens a way between these two tiles, and the board can still be cleared.',
} as const;

const reason = reasonMaker(linkReasons);

/** A player takes in this many tiles at a glance. */
const FEW_TILES = 8;
const PLAY_OUTS = 24;
/** Tiles that may be looked at: for one small set, for all of them, and for one kind in every line. */
const [SET_WORK, SETS_WORK, BURIED_WORK] = [40_000, 3_000_000, 1_500_000];

const cellsOf = (state: LinkState, tiles: Family): string[] =>
  nameCells(
    state,
    tiles.map((tile) => tile - 1),
  );

/** Each choice of families with exactly so many tiles in all. */
function* setsOf(families: readonly Family[], size: number, from = 0): Generator<Family> {
  if (size === 0) yield [];
  for (let at = from; at < families.length; at++) {
    if (families[at].length > size) continue;
    for (const rest of setsOf(families, size - families[at].length, at + 1)) yield [...families[at], ...rest];
  }
}

/** The smallest set of a few tiles that block each other. Every game leaves one of them, so others are not tried. */
function* fewBlocked(
  blocking: Blocking,
  families: readonly Family[],
  staysIn: (tiles: Family) => number,
  context: SearchContext,
): Work<Family | undefined> {
  for (let size = 1, tried = 0; size <= FEW_TILES; size++) {
    for (const tiles of setsOf(families, size)) {
      const share = staysIn(tiles);
      // The families that stay most often come first, so the sets that follow have none that ever does.
      if (share === 0) break;
      if (share === 1 && (yield* blocking.blockEachOther(tiles, SET_WORK))) return tiles;
      blocking.work += PLAY_OUTS;
      if (++tried % 64 === 0) yield;
      if (blocking.work > SETS_WORK || (tried > 64 && context.spent() >= 1)) return undefined;
    }
  }
  return undefined;
}

/** Without gravity: leaves out one family after another, for as long as the rest is still proved lost. */
function* leastBlocked(state: LinkState, families: readonly Family[], context: SearchContext): Work<Family> {
  let kept = families;
  for (const family of families) {
    const others = kept.filter((each) => each !== family);
    const tiles = new Set(others.flat());
    const cells = state.cells.map((kind, index) => (kind > 0 && !tiles.has(index + 1) ? EMPTY : kind));
    const search = decideByPairings({ ...state, cells }, createChance(0));
    let slice = search.next();
    for (let slices = 0; !slice.done && slices < 20; slice = search.next(), slices++) yield;
    if (slice.value === 'unsolvable') kept = others;
    yield;
    if (context.spent() >= 1) break;
  }
  return kept.flat();
}

function* whyLost(state: LinkState, context: SearchContext): Work<Reason | undefined> {
  const blocking = new Blocking(state);
  const about = (code: 'blocked' | 'buried' | 'plays-out', tiles: Family): Reason =>
    reason(`link.${code}`, cellsOf(state, tiles), { count: tiles.length });
  const chance = createChance(0);
  const games = [blocking.playOut(chance)];
  while (games.length < PLAY_OUTS && context.spent() < 1) {
    yield;
    games.push(blocking.playOut(chance));
  }
  const leftovers = games.map(({ left }) => new Set(left));
  const staysIn = (tiles: Family): number =>
    leftovers.filter((left) => tiles.some((tile) => left.has(tile))).length / games.length;
  const families = blocking.families.toSorted((a, b) => staysIn(b) - staysIn(a) || a.length - b.length);
  const few = yield* fewBlocked(blocking, families, staysIn, context);
  if (few) return about('blocked', few);
  const least = state.gravity === 'none' ? yield* leastBlocked(state, families.toReversed(), context) : families.flat();
  if (least.length <= FEW_TILES) return about('blocked', least);
  const suspects = families.filter((family) => family.length <= FEW_TILES && staysIn(family) === 1);
  // Where no pair is open, every kind is buried, and to name one would say nothing.
  for (const family of games[0].pairs.length > 0 ? suspects.slice(0, 3) : []) {
    if (context.spent() < 1 && (yield* blocking.neverLeave(family, BURIED_WORK))) return about('buried', family);
  }
  const { pairs, left } = games.reduce((a, b) => (b.left.length < a.left.length ? b : a));
  if (state.gravity === 'none' && least.length <= 2 * FEW_TILES) return about('blocked', least);
  return pairs.length > 0 ? { ...about('plays-out', left), line: writeLine(state, pairs) } : undefined;
}

const tilesOf = (state: LinkState, move: string): number[] =>
  readPair(state, move).map((cell) => indexOf(state, cell) + 1);

/** Without gravity a pair never closes a way, so a family that can leave whole is safe. Its moves of the line go first. */
function safeFirst(state: LinkState, hint: Hint): Hint | undefined {
  if (state.gravity !== 'none' || hint.kind !== 'winning') return undefined;
  const open = new Set(Array.from(openPairs(state), ([a, b]) => `${a + 1},${b + 1}`));
  const pairs = hint.moves.map((move) => ({ move, tiles: tilesOf(state, move).sort((a, b) => a - b) }));
  const own = (family: Family): typeof pairs => pairs.filter(({ tiles }) => family.includes(tiles[0]));
  const family = new Blocking(state).families
    .filter((each) => each.length <= 4 && own(each).every(({ tiles }) => open.has(tiles.join())))
    .sort((a, b) => a.length - b.length)[0];
  if (!family) return undefined;
  const first = own(family).map(({ move }) => move);
  const code = family.length === 2 ? 'link.last-pair' : 'link.whole-kind';
  return {
    ...hint,
    moves: [...first, ...hint.moves.filter((move) => !first.includes(move))],
    reason: reason(code, cellsOf(state, family), { count: family.length }),
  };
}

/** A pair that the first move of a winning line opens, by choice the line's next, where its tiles stand now. */
function whatOpens(state: LinkState, [move, next]: readonly string[]): Reason | undefined {
  if (next === undefined) return undefined;
  const after = link.apply(state, move).state;
  const cellOf = new Map(state.ids.map((id, cell) => [id, cell]));
  const open = new Set(Array.from(openPairs(state), (pair) => nameCells(state, pair).join(' ')));
  const opened = [tilesOf(after, next).map((tile) => tile - 1), ...openPairs(after)]
    .map((pair) =>
      nameCells(
        state,
        pair.flatMap((cell) => cellOf.get(after.ids[cell]) ?? []),
      ),
    )
    .find((cells) => !open.has(cells.join(' ')));
  return opened && reason('link.opens', opened);
}

function whyGood(state: LinkState, { kind, moves }: Hint): Reason | undefined {
  if ([...openPairs(state)].length === 1) return reason('link.only-pair', cellsOf(state, tilesOf(state, moves[0])));
  return kind === 'winning' ? whatOpens(state, moves) : undefined;
}

export const judge: Judge<LinkState> = {
  whyLost,
  *explain(state, found): Work<Hint> {
    yield;
    if (found.moves.some(isShuffle)) return found;
    const hint = safeFirst(state, found) ?? { ...found, reason: whyGood(state, found) };
    return { ...hint, look: cellsOf(state, tilesOf(state, hint.moves[0]).slice(0, 1)) };
  },
};
