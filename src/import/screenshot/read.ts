// A picture → lattices → the cells that are tiles → kinds → what the rules allow.
import { LIMITS } from '../../core/limits.ts';
import { type Candidate, candidatesOf, partOf, type ScreenshotOptions } from './candidates.ts';
import { Draft } from './draft.ts';
import { areaOfCell, type Grid } from './faces.ts';
import { PICTURE_GAMES, type PictureGame } from './games.ts';
import { Likeness } from './likeness.ts';
import { screenshotError } from './messages.ts';
import { least, most, range } from './numbers.ts';
import type { Area, Pixels } from './raster.ts';
import { likeliestGame, RULES } from './rules.ts';
import { spell } from './spelling.ts';

/** A board as it was seen in a picture. */
export interface Sighting extends Grid {
  readonly game: PictureGame['id'];
  /** Each cell as board text spells it, row by row. */
  readonly cells: readonly string[];
  /** The indexes of the cells that are uncertain. */
  readonly doubts: readonly number[];
}

const FEWEST_TILES = 4;
const MOST_TRIES = 3;
/** Below this, the grid itself is in doubt. */
const SURE_GRID = 0.85;
/** With a larger share of its tiles in doubt, a reading may be of a wrong grid, so others are tried. */
const FEW_DOUBTS = 0.12;

function boundsOf({ grid: { width }, kinds, strangers }: Draft): Area {
  const cells = [...kinds.flat(), ...strangers];
  const [columns, rows] = [cells.map((at) => at % width), cells.map((at) => Math.floor(at / width))];
  const [x, y] = [least(columns), least(rows)];
  return { x, y, width: most(columns) + 1 - x, height: most(rows) + 1 - y };
}

function sightingOf(draft: Draft, game: PictureGame, bounds: Area): Sighting {
  const { grid, places } = partOf(draft.grid, bounds);
  const cells = spell(draft, game);
  const within = (place: number, count: number): number => Math.max(0, Math.min(count - 1, place));
  // A doubt about a cell beyond the board is shown on the nearest one within it.
  const doubts = [...draft.doubts].map(
    (at) =>
      within(Math.floor(at / draft.grid.width) - bounds.y, grid.height) * grid.width +
      within((at % draft.grid.width) - bounds.x, grid.width),
  );
  return {
    ...grid,
    game: game.id,
    cells: places.map((at) => cells[at]),
    doubts: [...new Set(doubts)].sort((a, b) => a - b),
  };
}

/** Whether another candidate, with cells of another size, is nearly as good. */
const isRivalled = (candidate: Candidate, others: readonly Candidate[]): boolean =>
  others.some(({ grid, score }) => {
    const [own, other] = [candidate.grid, grid].map((each) => areaOfCell(each, 0));
    return (
      score > 0.6 * candidate.score &&
      Math.abs(Math.log(own.width / other.width)) + Math.abs(Math.log(own.height / other.height)) > 0.1
    );
  });

/** A candidate's tiles, sorted into kinds and corrected by the rules. */
interface Attempt {
  readonly candidate: Candidate;
  /** The game that they suit best. */
  readonly suits?: PictureGame['id'];
  readonly sighting?: Sighting;
  /** The share of its tiles that is in doubt. */
  readonly unsure: number;
}

function attempt(pixels: Pixels, game: PictureGame, candidate: Candidate, options: ScreenshotOptions): Attempt {
  const tiles = RULES[game.id].tiles(candidate);
  if (tiles.length < FEWEST_TILES) return { candidate, unsure: 1 };
  const draft = new Draft(candidate, new Likeness(pixels, candidate.grid, tiles, game));
  const failed = { candidate, suits: likeliestGame(draft), unsure: 1 };
  if (!RULES[game.id].correct(draft) || draft.count < FEWEST_TILES) return failed;
  const bounds = options.grid ? { x: 0, y: 0, ...options.grid } : boundsOf(draft);
  if (Math.max(bounds.width, bounds.height) > LIMITS.side) return failed;
  draft.doubtCloseCalls();
  return { ...failed, sighting: sightingOf(draft, game, bounds), unsure: Math.min(1, draft.doubts.size / draft.count) };
}

/** The board of a game in a picture if there is one, and the game that its tiles suit best. */
function look(pixels: Pixels, game: PictureGame, options: ScreenshotOptions): Pick<Attempt, 'sighting' | 'suits'> {
  const attempts: Attempt[] = [];
  const worthOf = ({ candidate, unsure }: Attempt): number => candidate.score * (1 - 0.6 * unsure);
  const read = (): Attempt[] => attempts.filter(({ sighting }) => sighting).sort((a, b) => worthOf(b) - worthOf(a));
  const seen: Candidate[] = [];
  for (const candidates of candidatesOf(pixels, game, options)) {
    seen.push(...candidates);
    for (const candidate of candidates.slice(0, MOST_TRIES)) {
      const [best] = read();
      const isKnown = attempts.some((each) => each.candidate === candidate);
      if (!isKnown && !(best && worthOf(best) >= candidate.score))
        attempts.push(attempt(pixels, game, candidate, options));
    }
    if (read()[0]?.unsure < FEW_DOUBTS) break;
  }
  const [best] = read();
  if (!best?.sighting) return { suits: attempts.find(({ suits }) => suits)?.suits };
  const { candidate, sighting } = best;
  const isSure = candidate.sureness > SURE_GRID && !isRivalled(candidate, seen);
  return isSure ? best : { ...best, sighting: { ...sighting, doubts: range(sighting.cells.length) } };
}

export function pictureGame(id: string): PictureGame {
  const game = PICTURE_GAMES.find((each) => each.id === id);
  if (!game) throw screenshotError('screenshot.other-game', { game: id });
  return game;
}

/** Finds the board of a game in a picture. */
export function sight(pixels: Pixels, game: string, options: ScreenshotOptions = {}): Sighting {
  const { sighting } = look(pixels, pictureGame(game), options);
  if (!sighting) throw screenshotError('screenshot.no-board');
  return sighting;
}

/** Finds a board of whichever game it suits. */
export function sightAnyGame(pixels: Pixels): Sighting {
  const untried = new Set(PICTURE_GAMES.map(({ id }) => id));
  let found: Sighting | undefined;
  for (let [id] = untried; untried.delete(id); ) {
    const { sighting, suits } = look(pixels, pictureGame(id), {});
    if (sighting && suits === id) return sighting;
    found = sighting ?? found;
    [id] = suits && untried.has(suits) ? [suits] : untried;
  }
  if (!found) throw screenshotError('screenshot.no-board');
  return found;
}
