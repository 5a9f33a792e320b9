import { Attempt } from '../../attempt/attempt.ts';
import type { Context } from '../../attempt/begin.ts';
import { deviceClock } from '../../attempt/clock.ts';
import type { CourseRules } from '../../attempt/course.ts';
import { markOf } from '../../attempt/histories.ts';
import type { AttemptRecord } from '../../attempt/record.ts';
import { mergeResults } from '../../attempt/result.ts';
import { inFront, slotOf } from '../../attempt/slots.ts';
import { randomId } from '../storage/ids.ts';
import { results } from './results.ts';
import { findSave, keyOf, listSaves, saves } from './saves.ts';
import { awardStars, courseKey } from './stars.ts';

type Rules = Pick<Context, 'game' | 'terms'>;

/** What an attempt is handed on this device. */
export const contextOf = ({ game, terms }: Rules, course?: CourseRules): Context => ({
  game,
  terms,
  course,
  clock: deviceClock,
  newId: randomId,
});

/** Stores a game as the current one of its slot. */
export async function putInFront(record: AttemptRecord): Promise<AttemptRecord> {
  const current = inFront(record, await listSaves(record.save.game, slotOf(record.origin)), Date.now());
  saves.put(keyOf(current), current, [markOf(record)]);
  return current;
}

/** Gives the function that stores an attempt after each change, with the result and the stars that follow from it. */
export function keeperOf(opened: Attempt): (attempt: Attempt) => void {
  // What it came with was stored when it was reached.
  let stored = JSON.stringify(opened.result);
  return ({ record, seen, result, stars }) => {
    const { origin, save, helped } = record;
    saves.put(keyOf(record), record, seen);
    if (!result || JSON.stringify(result) === stored) return;
    stored = JSON.stringify(result);
    results.update(keyOf(record), (old) => mergeResults(old ?? result, result));
    if (stars && origin.kind === 'course') awardStars(courseKey(save.game, origin.pack), origin.level, stars, helped);
  };
}

/** Lets a stored attempt that is not on show take an act that makes no move, such as learning a line. */
export async function actOnSaved(rules: Rules, id: string, act: (attempt: Attempt) => void): Promise<void> {
  const record = await findSave(rules.game.id, id);
  if (!record) return;
  const attempt = new Attempt(contextOf(rules), record);
  act(attempt);
  saves.put(keyOf(record), attempt.record, attempt.seen);
}
