// Turns the network's estimates into the value of a position under a puzzle's goal and scoring.
import { ballsOf, colours, countOf, leastGroup, MOST_COLUMNS } from './board';
import { lookUpColumns } from './column-cache';
import { setStage, stageOf } from './layout';
import { clearChance, clearOdds, estimate, GATHERED } from './network';
import { castRoles, saved } from './roles';

/** The points of a group by its size, which the caller writes. All are 0 when only clearing counts. */
export const GROUP_POINTS = memory.data((MOST_COLUMNS * 30 + 1) * 4, 16);
/** Taken off the log-odds for a colour with too few balls to be taken, which rules clearing out. */
const HOPELESS: f32 = 10;

let bonus: f32 = 0;
let caution: f32 = 0;
let trust: f32 = 0;

/** The points for the chance of clearing and for each unit of its log-odds, and the style's trust. */
export function setStyle(forChance: f32, forOdds: f32, trustInSaved: f32): void {
  bonus = forChance;
  caution = forOdds;
  trust = trustInSaved;
}

export function groupPoints(size: i32): i32 {
  return load<i32>(GROUP_POINTS + size * 4);
}

export function evaluate(board: usize): void {
  setStage(stageOf(ballsOf(board)));
  castRoles(board);
  lookUpColumns(board);
  estimate(board);
}

/** The points that are still to come. */
export function judge(board: usize): f32 {
  evaluate(board);
  let points: f32 = 0;
  let odds = clearOdds;
  for (let colour = 0; colour < colours; colour++) {
    const count = countOf(board, colour);
    const share = load<f32>(GATHERED + colour * 4);
    // Under some scorings even pairs earn points, which need no gathering.
    const inPairs = <f32>(count * groupPoints(2)) * 0.5;
    const hoped = select<f32>(share + trust * (1 - share), share, colour === saved);
    points += inPairs + hoped * (<f32>groupPoints(count) - inPairs);
    if (<u32>(count - 1) < <u32>(leastGroup - 1)) odds -= HOPELESS;
  }
  return points + bonus * clearChance + caution * odds;
}
