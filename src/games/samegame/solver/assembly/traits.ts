// What the network is told of a column. A run is an unbroken stack of one colour. It never splits, so it is the unit
// that the network looks at; the column as a whole is one more unit. Each trait of a unit picks one row of weights.
// A ball is "loose" if it has a neighbour of its colour and is not of the saved one, and "lone" if it has no such
// neighbour.
import { colours, columnOf, leastGroup, matches, rowsOf, without } from './board';
import { saved, second } from './roles';
import { orLanes } from './vectors';

// The traits of a run in its own column. Each constant is the trait's first row.
/** Its length, the sides on which it touches its colour, whether that is the second colour, and the least group. */
const SHAPE = 0;
/** What parts it from the next run of its colour: how many balls, how many of them lone, and whether a saved one. */
const GAP_ABOVE = SHAPE + 36;
const GAP_BELOW = GAP_ABOVE + 17;
/** How far it can fall, and the saved balls under it. */
const FOOTING = GAP_BELOW + 17;
/** The balls on top of it, and the saved ones among them. */
const COVER = FOOTING + 32;
/** What lies directly under and over it, and the loose balls further down. */
const NEIGHBOURS = COVER + 15;
/** The balls of its colour in the column, and those of the second colour directly under it, over it and further down. */
const COMPANY = NEIGHBOURS + 64;
const OWN_ROWS_OF_A_KIND = COMPANY + 48;

// The traits of a run toward a column beside it.
/** How far it must fall to meet its colour there, and whether enough can go from under it. */
const MATCH_BELOW = 0;
/** How far its colour there must fall to meet it, likewise. */
const MATCH_ABOVE = MATCH_BELOW + 32;
/** The height of that column against the run's, and its balls of the run's colour. */
const SIDE_HEIGHT = MATCH_ABOVE + 32;
/** The saved balls under that row there against here, those higher up, and whether the colours can still meet. */
const SAVED_LEVEL = SIDE_HEIGHT + 28;
/** The rows near the run in which that column has saved balls. */
const SAVED_PATTERN = SAVED_LEVEL + 20;
/** Where its colour will lie there once the saved colour has gone from both; for a saved run, once the loose balls have. */
const MATCH_LATER = SAVED_PATTERN + 32;
const SIDE_ROWS_OF_A_KIND = MATCH_LATER + 32;

/** Runs are of five kinds, with rows of their own: playable, lone, saved, and the first two in the second colour. */
const KINDS = 5;

// The traits of a whole column.
const HEIGHT = KINDS * OWN_ROWS_OF_A_KIND;
/** Its saved balls, and the clumps that they lie in. */
const SAVED_CLUMPS = HEIGHT + 16;
/** The loose and the lone balls that part those clumps. */
const PARTING = SAVED_CLUMPS + 28;
/** The loose and the lone balls under the lowest clump, and over the highest. */
const UNDER_SAVED = PARTING + 20;
const OVER_SAVED = UNDER_SAVED + 20;
/** Its balls of the second colour, and the least group. */
const SECOND_BALLS = OVER_SAVED + 20;
/** Its balls of the second colour under, between and over the saved ones. */
const SECOND_PLACES = SECOND_BALLS + 12;
export const OWN_ROWS = SECOND_PLACES + 27;

// The traits of a whole column toward one beside it.
const STEP = KINDS * SIDE_ROWS_OF_A_KIND;
/** The rows in which both have saved balls, and the saved balls there. */
const SAVED_CONTACT = STEP + 10;
/** The row of the lowest saved ball there against here. */
const SAVED_OFFSET = SAVED_CONTACT + 12;
/** The rows in which both have the second colour, and its balls there. */
const SECOND_CONTACT = SAVED_OFFSET + 12;
/** The balls in each that are not saved. */
const UNSAVED = SECOND_CONTACT + 12;
/** The rows in which both will have one colour once the saved colour has gone, and those in which it is the second. */
const CONTACT_LATER = UNSAVED + 25;
export const SIDE_ROWS = CONTACT_LATER + 15;

// The bytes of a unit: a row number for each trait, its colour (−1 for the whole column), and room for its channels.
export const OWN_TRAITS = 7;
export const SIDE_TRAITS = 6;
export const LEFT_TRAITS = OWN_TRAITS * 2;
export const RIGHT_TRAITS = LEFT_TRAITS + SIDE_TRAITS * 2;
export const UNIT_COLOUR = 40;
export const UNIT_CHANNELS = 48;
export const UNIT_BYTES = UNIT_CHANNELS + 96;
export const MOST_UNITS = 31;

function upTo(value: u32, most: u32): u32 {
  return min(value, most);
}

function within(value: i32, least: i32, most: i32): i32 {
  return max(least, min(value, most)) - least;
}

/** The rows under the lowest of these, or all rows. */
function underLowest(rows: u32): u32 {
  return ~rows & (rows - 1);
}

/** The rows up to the highest of these. */
function upToHighest(rows: u32): u32 {
  return <u32>(<u64>0xffffffff >> clz(rows));
}

function gapTrait(exists: bool, between: u32, lone: u32, savedRows: u32): u32 {
  const content = select<u32>(3, upTo(popcnt(between & lone), 2), (between & savedRows) !== 0);
  return select<u32>(upTo(popcnt(between), 4) * 4 + content - 3, 0, exists);
}

/** A fall of so many rows (0 if there is nothing to meet), with so many balls loose or at least not saved. */
function fallTrait(distance: u32, loose: u32, unsaved: u32): u32 {
  return select<u32>(upTo(distance, 5) * 3 - 2 + u32(loose >= distance) + u32(unsaved >= distance), 0, distance !== 0);
}

/** 0 for no ball, 1 for a saved, 2 for a loose and 3 for a lone one. */
function ballTrait(row: u32, savedRows: u32, loose: u32, lone: u32): u32 {
  return u32((row & (savedRows | lone)) !== 0) + u32((row & (loose | lone)) !== 0) * 2;
}

function mixtureTrait(rows: u32, loose: u32, lone: u32): u32 {
  return upTo(popcnt(rows & loose), 3) * 5 + upTo(popcnt(rows & lone), 4);
}

/** Writes the traits that each run of a colour has toward one side. */
function describeSide(out: usize, end: usize, colour: i32, own: u32, savedHere: u32, loose: u32, side: usize): void {
  const isSaved = colour === saved;
  const beside = rowsOf(v128.load(side, 16), colour);
  const besideLater = rowsOf(v128.load(side + select(48, 32, isSaved)), colour);
  const staying = ~select(loose, savedHere, isSaved);
  const height = load<i32>(side);
  const savedThere = load<u32>(side, 4);
  const looseThere = load<u32>(side, 8);
  const besideCount = upTo(popcnt(beside), 2);
  for (let rest = own; out < end; out += UNIT_BYTES) {
    const run = rest & ~(rest + (rest & -rest));
    rest ^= run;
    const bottom = <i32>ctz(run);
    const above = 32 - <i32>clz(run);
    const under = underLowest(run);
    const kind = <u32>load<u16>(out);
    const floor = <i32>popcnt(savedHere & under);
    const touching = u32((beside & run) !== 0) * 16;

    const drop = select<u32>(bottom - 31 + clz(beside & under), 0, (beside & under) !== 0);
    store<u16>(out, kind + MATCH_BELOW + touching + fallTrait(drop, popcnt(loose & under), bottom - floor));
    const higher = beside & ~(under | run);
    const beneath = underLowest(higher);
    const rise = select<u32>(ctz(higher) - above + 1, 0, higher !== 0);
    const fall = fallTrait(rise, popcnt(looseThere & beneath), popcnt(beneath & ~savedThere));
    store<u16>(out, kind + MATCH_ABOVE + touching + fall, 2);
    store<u16>(out, kind + SIDE_HEIGHT + select(27, within(height - bottom, -3, 5) * 3 + besideCount, height === 0), 4);

    // While the saved colour stays, nothing falls below the saved balls that are under it.
    const reachable = beside & (-1 << floor);
    const canMeet = u32(reachable !== 0) & u32(<i32>popcnt(savedThere & underLowest(reachable)) < above);
    const level = within(<i32>popcnt(savedThere & under) - floor, -2, 2);
    store<u16>(out, kind + SAVED_LEVEL + level * 4 + u32((savedThere & ~under) !== 0) * 2 + canMeet, 6);
    const pattern = (((savedThere << 2) >> bottom) & 3) | (((savedThere >> above) & 3) << 3);
    store<u16>(out, kind + SAVED_PATTERN + pattern + u32((savedThere & run) !== 0) * 4, 8);

    const low = <i32>popcnt(staying & under);
    const lower = besideLater & ~(-1 << low);
    const upper = besideLater >> (low + above - bottom);
    const dropLater = select<u32>(upTo(low - 31 + clz(lower), 3), 0, lower !== 0);
    const riseLater = select<u32>(upTo(ctz(upper) + 1, 3), 0, upper !== 0);
    const touchesLater = u32(((besideLater >> low) & (run >> bottom)) !== 0);
    store<u16>(out, kind + MATCH_LATER + touchesLater * 16 + dropLater * 4 + riseLater, 10);
  }
}

/**
 * Writes the column's traits toward a side. It notes of that side: its height, its saved balls, the balls known to be
 * loose, and its column as it is, without those saved balls, and without those loose ones.
 */
function surveySide(side: usize, out: usize, here: v128, hereLater: v128, there: v128): void {
  const height = <i32>popcnt(orLanes(there));
  const ownHeight = <i32>popcnt(orLanes(here));
  const savedHere = rowsOf(here, saved);
  const savedThere = rowsOf(there, saved);
  const up = matches(there, i32x4.shr_u(there, 1));
  store<i32>(side, height);
  store<u32>(side, savedThere, 4);
  const looseThere = (up | (up << 1) | matches(here, there)) & ~savedThere;
  const thereLater = without(there, savedThere);
  store<u32>(side, looseThere, 8);
  v128.store(side, there, 16);
  v128.store(side, thereLater, 32);
  v128.store(side, without(there, looseThere), 48);

  const secondThere = second < 0 ? 0 : rowsOf(there, second);
  const offset = within(<i32>ctz(savedThere) - <i32>ctz(savedHere), -5, 5);
  store<u16>(out, STEP + select(9, within(height - ownHeight, -4, 4), height === 0));
  store<u16>(out, SAVED_CONTACT + upTo(popcnt(savedHere & savedThere), 2) * 4 + upTo(popcnt(savedThere), 3), 2);
  store<u16>(out, SAVED_OFFSET + select(offset, 11, savedHere !== 0 && savedThere !== 0), 4);
  const secondShared = popcnt(secondThere & matches(here, there));
  store<u16>(out, SECOND_CONTACT + upTo(secondShared, 2) * 4 + upTo(popcnt(secondThere), 3), 6);
  store<u16>(out, UNSAVED + upTo(ownHeight - popcnt(savedHere), 4) * 5 + upTo(height - popcnt(savedThere), 4), 8);
  const sharedLater = matches(hereLater, thereLater);
  const secondLater = second < 0 ? 0 : popcnt(sharedLater & rowsOf(thereLater, second));
  store<u16>(out, CONTACT_LATER + upTo(popcnt(sharedLater), 4) * 3 + upTo(secondLater, 2), 10);
}

const LEFT_SIDE = memory.data(64, 16);
const RIGHT_SIDE = memory.data(64, 16);

/** Writes the units of a column, the whole column first and then the runs by colour, and returns where they end. */
export function describeColumn(board: usize, x: i32, units: usize): usize {
  const left = columnOf(board, x - 1);
  const here = columnOf(board, x);
  const right = columnOf(board, x + 1);
  const all = orLanes(here);
  const savedHere = rowsOf(here, saved);
  const up = matches(here, i32x4.shr_u(here, 1));
  const matchedLeft = matches(here, left);
  const matchedRight = matches(here, right);
  const loose = (up | (up << 1) | matchedLeft | matchedRight) & ~savedHere;
  const lone = all & ~loose & ~savedHere;
  const secondHere = second < 0 ? 0 : rowsOf(here, second);
  const hereLater = without(here, savedHere);
  const rule = leastGroup - 2;

  const clumps = popcnt(savedHere & ~(savedHere << 1));
  const underSaved = underLowest(savedHere);
  const overSaved = ~upToHighest(savedHere);
  store<u16>(units, HEIGHT + upTo(popcnt(all) - 1, 15));
  store<u16>(units, SAVED_CLUMPS + upTo(popcnt(savedHere), 6) * 4 + upTo(clumps, 3), 2);
  store<u16>(units, PARTING + mixtureTrait(~underSaved & ~overSaved, loose, lone), 4);
  store<u16>(units, UNDER_SAVED + mixtureTrait(underSaved, loose, lone), 6);
  store<u16>(units, OVER_SAVED + mixtureTrait(overSaved, loose, lone), 8);
  store<u16>(units, SECOND_BALLS + upTo(popcnt(secondHere), 5) * 2 + rule, 10);
  const secondUnder = upTo(popcnt(secondHere & underSaved), 2);
  const secondBetween = upTo(popcnt(secondHere & ~underSaved & ~overSaved), 2);
  store<u16>(units, SECOND_PLACES + secondUnder * 9 + secondBetween * 3 + upTo(popcnt(secondHere & overSaved), 2), 12);
  store<i32>(units, -1, UNIT_COLOUR);
  surveySide(LEFT_SIDE, units + LEFT_TRAITS, here, hereLater, left);
  surveySide(RIGHT_SIDE, units + RIGHT_TRAITS, here, hereLater, right);

  let out = units + UNIT_BYTES;
  for (let colour = 0; colour < colours; colour++) {
    const own = rowsOf(here, colour);
    if (own === 0) continue;
    const first = out;
    const shapes = SHAPE + (i32(colour === second) * 2 + rule) * 9;
    const savedOthers = savedHere & ~own;
    for (let rest = own; rest !== 0; out += UNIT_BYTES) {
      const run = rest & ~(rest + (rest & -rest));
      rest ^= run;
      const under = underLowest(run);
      const over = ~(under | run);
      const kind = u32((run & savedHere) !== 0) * 2 + u32((run & lone) !== 0) + u32(colour === second) * 3;
      const rows = kind * OWN_ROWS_OF_A_KIND;
      const touches = u32((run & matchedLeft) !== 0) + u32((run & matchedRight) !== 0);
      const below = own & under;
      const neighbours =
        ballTrait((run >> 1) & under, savedHere, loose, lone) * 4 +
        ballTrait((run << 1) & over, savedHere, loose, lone);
      store<u16>(out, rows + shapes + upTo(popcnt(run) - 1, 2) * 3 + touches);
      store<u16>(out, rows + GAP_ABOVE + gapTrait(rest !== 0, over & underLowest(rest), lone, savedOthers), 2);
      store<u16>(out, rows + GAP_BELOW + gapTrait(below !== 0, under & ~upToHighest(below), lone, savedOthers), 4);
      store<u16>(out, rows + FOOTING + upTo(popcnt(under & ~savedHere), 7) * 4 + upTo(popcnt(under & savedHere), 3), 6);
      store<u16>(out, rows + COVER + upTo(popcnt(over & all), 4) * 3 + upTo(popcnt(over & savedHere), 2), 8);
      store<u16>(out, rows + NEIGHBOURS + neighbours * 4 + upTo(popcnt(loose & (under >> 1)), 3), 10);
      const secondNear = u32((secondHere & (run >> 1) & under) !== 0) * 2 + u32((secondHere & (run << 1) & over) !== 0);
      const company = (upTo(popcnt(own) - 1, 3) * 4 + secondNear) * 3 + upTo(popcnt(secondHere & under), 2);
      store<u16>(out, rows + COMPANY + company, 12);
      // The first row of the run's kind, for `describeSide` to count from.
      store<u16>(out, kind * SIDE_ROWS_OF_A_KIND, LEFT_TRAITS);
      store<u16>(out, kind * SIDE_ROWS_OF_A_KIND, RIGHT_TRAITS);
      store<i32>(out, colour, UNIT_COLOUR);
    }
    describeSide(first + LEFT_TRAITS, out, colour, own, savedHere, loose, LEFT_SIDE);
    describeSide(first + RIGHT_TRAITS, out, colour, own, savedHere, loose, RIGHT_SIDE);
  }
  return out;
}
