import { deviceClock } from '../../attempt/clock.ts';
import { type AttemptRecord, isUntouched, type Origin } from '../../attempt/record.ts';
import { finer, type Result } from '../../attempt/result.ts';
import { turnsOf } from '../../core/clock.ts';

// The steps from the earlier versions of saves and results.

export type FirstSave = Omit<AttemptRecord, 'lines' | 'help' | 'paidAt' | 'dealt' | 'played'> & {
  /** The counts of moves after which the game was known to be winnable, though not how. */
  readonly winnableAfter: readonly number[];
};

export function upgradeSave({ winnableAfter, ...old }: FirstSave): AttemptRecord {
  const { save, helped, opened, updated } = old;
  const lines = winnableAfter.toReversed().map((count) => {
    const moves = turnsOf([...save.moves, ...save.undone].slice(0, count));
    return { from: moves.length, moves };
  });
  // Its result has the true time and day of the first move, and being earlier it keeps them.
  const first = isUntouched(old) ? { played: 0 } : { played: updated, started: updated, day: deviceClock.day(updated) };
  return { ...old, ...first, lines, help: helped ? ['unrecorded'] : [], paidAt: [], dealt: opened };
}

export function upgradeResult(old: Result): Result {
  const finest = finer(old.own && { ...old.own, helped: false }, old.helped && { ...old.helped, helped: true });
  return { ...old, ...(finest && { finest }) };
}

/** Up to version 2, the origin of an opened board was called `link`. */
export function withOpenedOrigin<Stored extends { origin: Origin }>(old: Stored): Stored {
  return (old.origin.kind as string) === 'link' ? { ...old, origin: { ...old.origin, kind: 'opened' } } : old;
}
