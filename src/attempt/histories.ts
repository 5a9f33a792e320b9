import { hashText } from '../core/chance.ts';
import { isClockMove, turnsOf } from '../core/clock.ts';
import { sharedLength } from './lines.ts';
import { type AttemptRecord, isLater } from './record.ts';

// Two tabs or devices can each play on from one attempt. When their copies meet, every move of both is kept: where one
// line extends the other, as the longer line, and otherwise as two attempts, one of which is a branch with a new id.

/** Stands between an attempt's id and the rest of the id of a branch of it. No other id has it. */
const BRANCH_MARK = '~';

/** The id or key of the attempt that a branch came from. Those of all its branches start with it. */
export const trunkOf = (idOrKey: string): string => idOrKey.replace(new RegExp(`${BRANCH_MARK}[^/]*$`), '');

/** The player's moves, with those that Redo would play. */
const lineOf = ({ save }: AttemptRecord): string[] => turnsOf([...save.moves, ...save.undone]);

const hashOf = (text: string): string => [0, 1].map((salt) => (hashText(text, salt) >>> 0).toString(36)).join('');

/** The same for two copies of an attempt only if they have the same line, and stand at the same place in it. */
export const markOf = ({ save }: AttemptRecord): string =>
  hashOf(`${turnsOf(save.moves).join(' ')}|${turnsOf(save.undone).join(' ')}`);

/** Whether the first has every move of the second. */
export function holdsAllOf(a: AttemptRecord, b: AttemptRecord): boolean {
  const line = lineOf(b);
  return a.save.board === b.save.board && sharedLength(line, lineOf(a)) === line.length;
}

/** The copy that was played last, then the other. A tie is settled in the same way on every device. */
function inOrder(a: AttemptRecord, b: AttemptRecord): [AttemptRecord, AttemptRecord] {
  return isLater(b, a) || (!isLater(a, b) && markOf(b) > markOf(a)) ? [b, a] : [a, b];
}

/** One copy with the moves of both, if there is such. It ranks above both, so that every open tab takes it up. */
function joined(later: AttemptRecord, earlier: AttemptRecord): AttemptRecord | undefined {
  if (holdsAllOf(later, earlier)) return later;
  if (!holdsAllOf(earlier, later)) return undefined;
  const times = {
    opened: Math.max(later.opened, earlier.opened),
    played: later.played + 1,
    updated: Math.max(later.updated, earlier.updated) + 1,
  };
  const turns = turnsOf(later.save.moves).length;
  if (turnsOf(earlier.save.moves).length >= turns) return { ...earlier, ...times };
  // The longer line was undone to an earlier position. The player stays where they are, and can redo the rest of it.
  const whole = [...earlier.save.moves, ...earlier.save.undone];
  const places = whole.flatMap((move, index) => (isClockMove(move) ? [] : index));
  return { ...later, ...times, save: { ...later.save, undone: whole.slice(places[turns - 1] + 1) } };
}

function takeIn(records: Map<string, AttemptRecord>, key: string, copy: AttemptRecord): void {
  const mine = records.get(key);
  if (!mine) return void records.set(key, copy);
  const [later, earlier] = inOrder(mine, copy);
  const both = joined(later, earlier);
  records.set(key, both ?? later);
  if (both) return;
  // Every device gives the branch the same id. It is opened just before the other, which so stays the current game.
  const suffix = BRANCH_MARK + hashOf(`${earlier.id} ${earlier.save.board} ${lineOf(earlier).join(' ')}`);
  const opened = Math.min(earlier.opened, later.opened - 1);
  takeIn(records, trunkOf(key) + suffix, { ...earlier, id: trunkOf(earlier.id) + suffix, opened });
}

/** Leaves no line of an attempt and its branches that another extends, as one that was played on elsewhere may. */
function dropRepeats(records: Map<string, AttemptRecord>, trunkKey: string, branchKeys: readonly string[]): void {
  for (const key of branchKeys) {
    const [trunk, branch] = [records.get(trunkKey), records.get(key) as AttemptRecord];
    const others = branchKeys.flatMap((other) => (other !== key && records.get(other)) || []);
    const both = trunk && joined(...inOrder(trunk, branch));
    if (both) records.set(trunkKey, { ...both, id: trunk.id });
    if (both || others.some((other) => holdsAllOf(other, branch))) records.delete(key);
  }
}

/** Takes in copies of attempts, each under a key that ends in its id. No order of merging loses a move. */
export function mergeHistories(
  records: Map<string, AttemptRecord>,
  copies: Iterable<readonly [string, AttemptRecord]>,
): void {
  const families = new Map<string, string[]>();
  for (const [key, copy] of copies) {
    takeIn(records, key, copy);
    families.set(trunkOf(key), []);
  }
  for (const key of records.keys()) families.get(trunkOf(key))?.push(key);
  for (const [trunk, keys] of families) dropRepeats(records, trunk, keys.filter((key) => key !== trunk).sort());
}
