import { turnsOf } from '../core/clock.ts';
import type { Deal, Game, GameEvent } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import { asMove } from '../core/replay.ts';
import { Session } from '../core/session.ts';
import type { Terms } from '../core/terms.ts';
import type { Clock } from './clock.ts';
import type { CourseRules } from './course.ts';
import { type AttemptRecord, type HelpReason, isUntouched, knowsBoard, type Origin } from './record.ts';

// Every way in which an attempt comes to be. Each gives a record, which `new Attempt` takes up.

/** What is handed to an attempt. */
export interface Context<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  readonly game: Game<State, Event>;
  readonly terms: Terms<State>;
  /** The rules of the course, in one of its levels. */
  readonly course?: CourseRules<State>;
  readonly clock: Clock;
  /** An id that no other attempt has. */
  newId(): string;
}

const helpedBy = (...help: HelpReason[]): Pick<AttemptRecord, 'help' | 'helped'> => ({ help, helped: help.length > 0 });

/** A first attempt at a board. One that is given `moves`, even none, counts as helped. An illegal one throws. */
export function begin(context: Context, origin: Origin, deal: Deal, moves?: readonly string[]): AttemptRecord {
  const session = new Session(context.game, deal.board);
  for (const [index, move] of (moves ?? []).entries()) asMove(index, () => session.play(move));
  const now = context.clock.now();
  return {
    id: context.newId(),
    origin,
    save: session.save(),
    status: session.status,
    score: session.score,
    ...(moves ? helpedBy('given') : helpedBy()),
    ...(deal.solution && { solution: turnsOf(deal.solution) }),
    lines: [],
    hints: 0,
    paidAt: [],
    elapsed: 0,
    dealt: now,
    opened: now,
    played: 0,
    updated: now,
    extra: {},
  };
}

/** A new attempt as one that Undo can take back. A run of untouched games leads back to the one before them all. */
export const replacing = (old: AttemptRecord, fresh: AttemptRecord): AttemptRecord => ({
  ...fresh,
  replaced: (isUntouched(old) && old.replaced) || old.id,
});

/** A new attempt with all that an earlier one at the same board had found out. */
export function informedBy(old: AttemptRecord, fresh: AttemptRecord): AttemptRecord {
  const { lines, extra } = old;
  const solution = fresh.solution ?? old.solution;
  // A course's level is there to be learnt and then won unaided.
  const isKnown = knowsBoard(old) && fresh.origin.kind !== 'course';
  return {
    ...fresh,
    ...(isKnown && !fresh.helped && helpedBy('known')),
    ...(solution && { solution }),
    lines,
    extra: { ...fresh.extra, ...(extra.par !== undefined && { par: extra.par }) },
  };
}

function again(context: Context, old: AttemptRecord, moves?: readonly string[]): AttemptRecord {
  const { challenge } = old.extra;
  const bare = begin(context, old.origin, { board: old.save.board }, moves);
  const begun = informedBy(old, challenge ? { ...bare, extra: { challenge } } : bare);
  // A daily puzzle that was opened before midnight still was, however often it is restarted.
  const fresh = old.origin.kind === 'daily' ? { ...begun, dealt: old.dealt } : begun;
  return replacing(old, old.isCarriedOn ? { ...fresh, isCarriedOn: true } : fresh);
}

/** The same board from its start, as a game of its own. */
export const restart = (context: Context, old: AttemptRecord): AttemptRecord => again(context, old);

/** “Play from here”: the same game for the same day, after moves that the player chose in a review. */
export function branchAt(context: Context, old: AttemptRecord, moves: readonly string[]): AttemptRecord {
  const { dealt, day, elapsed, hints, paidAt } = old;
  return { ...again(context, old, moves), ...helpedBy('solver'), dealt, ...(day && { day }), elapsed, hints, paidAt };
}

/** Goes on from a finished board that the player has changed. It must not win a level or a daily a second time. */
export function carryOn(context: Context, old: AttemptRecord, board: string): AttemptRecord {
  const fresh = begin(context, old.origin, { board });
  const keepsOrigin = old.origin.kind === 'free' || old.origin.kind === 'opened';
  const origin: Origin = keepsOrigin ? old.origin : { kind: 'opened', key: fresh.id };
  return { ...fresh, origin, replaced: old.id, isCarriedOn: true };
}
