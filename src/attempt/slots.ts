import { type AttemptRecord, isUnderWay, isUntouched, type Origin } from './record.ts';

// Each origin has a slot of its own, so that no game replaces another's. A slot's games are listed latest opened first.

export function slotOf(origin: Origin): string {
  if (origin.kind === 'free') return 'free';
  if (origin.kind === 'course') return origin.pack ? `pack-${origin.pack}.${origin.level}` : `level-${origin.level}`;
  // A slot's name is part of every stored key, so an opened board's stays `link`.
  return origin.kind === 'daily' ? `daily-${origin.date}` : `link-${origin.key}`;
}

const lastPlayed = (slot: readonly AttemptRecord[]): AttemptRecord | undefined =>
  slot.find((record) => !isUntouched(record) || record.isCarriedOn);

/** The game that a slot shows. An untouched one gives way to a half-played one that came later, as from a backup. */
export function currentOf(slot: readonly AttemptRecord[]): AttemptRecord | undefined {
  const [latest, played] = [slot.at(0), lastPlayed(slot)];
  const isHidden = played && isUnderWay(played) && latest?.follows !== undefined && latest.follows !== played.id;
  return isHidden ? played : latest;
}

/** A game as the current one of its slot, even if the device's clock was put back. */
export function inFront(record: AttemptRecord, slot: readonly AttemptRecord[], now: number): AttemptRecord {
  return {
    ...record,
    opened: Math.max(now, (slot[0]?.opened ?? 0) + 1),
    updated: Math.max(now, record.updated + 1),
    follows: lastPlayed(slot)?.id ?? '',
  };
}
