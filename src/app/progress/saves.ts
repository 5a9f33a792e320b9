import * as v from 'valibot';
import { markOf, mergeHistories, trunkOf } from '../../attempt/histories.ts';
import { type AttemptRecord, HELP_REASONS, isUnderWay, isUntouched } from '../../attempt/record.ts';
import { slotOf } from '../../attempt/slots.ts';
import { unlessRefused } from '../../core/errors.ts';
import { type Game, readBoard } from '../../core/game.ts';
import type { CommonState } from '../../core/level.ts';
import { defineCollection } from '../storage/collection.ts';
import { type FirstSave, upgradeSave, withOpenedOrigin } from './upgrades.ts';

const moves = v.array(v.string());
const flag = v.optional(v.boolean());
const text = v.optional(v.string());

/** Whether a text is a day of the calendar, as `YYYY-MM-DD`. */
export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(`${text}T00:00Z`).toJSON()?.startsWith(text) === true;

export const origin = v.variant('kind', [
  v.object({ kind: v.literal('free'), preset: v.string(), settings: v.optional(v.record(v.string(), v.string())) }),
  v.object({ kind: v.literal('course'), level: v.string(), pack: v.optional(v.string()) }),
  v.object({ kind: v.literal('daily'), date: v.pipe(v.string(), v.check(isDate)) }),
  v.object({ kind: v.literal('opened'), key: v.string() }),
]);

const recorded = v.object({ kind: v.picklist(['new', 'repeat', 'mirror']), pattern: v.string() });

const schema = v.object({
  id: v.string(),
  origin,
  save: v.object({
    version: v.literal(1),
    game: v.string(),
    board: v.string(),
    moves,
    undone: moves,
    position: v.string(),
  }),
  status: v.picklist(['playing', 'won', 'over']),
  score: v.number(),
  helped: v.boolean(),
  isStuck: flag,
  solution: v.optional(moves),
  lines: v.array(v.object({ from: v.number(), moves })),
  plan: v.optional(moves),
  help: v.array(v.picklist(HELP_REASONS)),
  hints: v.number(),
  paidAt: v.array(v.number()),
  sawSolver: flag,
  wasWarned: flag,
  elapsed: v.number(),
  paused: flag,
  dealt: v.number(),
  started: v.optional(v.number()),
  day: text,
  opened: v.number(),
  played: v.number(),
  updated: v.number(),
  replaced: text,
  follows: text,
  isCarriedOn: flag,
  extra: v.object({
    par: v.optional(v.number()),
    recorded: v.nullish(recorded),
    missed: v.optional(v.array(v.string())),
    challenge: text,
  }),
});

/** One record for each game ever begun, under `game/slot/id`. */
export const saves = defineCollection<AttemptRecord>({
  name: 'saves',
  version: 3,
  schema,
  migrate: (old, version) => withOpenedOrigin(version === 1 ? upgradeSave(old as FirstSave) : (old as AttemptRecord)),
  groupOf: trunkOf,
  mergeAll: mergeHistories,
  markOf,
  isIncidental: true,
});

export const keyOf = ({ save, origin, id }: AttemptRecord): string => `${save.game}/${slotOf(origin)}/${id}`;

/** Where a saved game stands; `undefined` if this version's rules cannot open it, and it is then left as it is. */
export const positionOf = <State extends CommonState>(game: Game<State>, { save }: AttemptRecord): State | undefined =>
  unlessRefused(() => readBoard(game, save.position));

/** The same, unless its clock is stopped: a picture of that board would be thinking time for free. */
export function positionToShow<State extends CommonState>(game: Game<State>, record: AttemptRecord): State | undefined {
  const state = positionOf(game, record);
  const isTimed = state && game.timeLeft?.(state) !== undefined && record.started !== undefined;
  return record.status === 'playing' && (record.paused || isTimed) ? undefined : state;
}

/** A game's saves, or those of one slot, the latest opened first. */
export async function listSaves(game: string, slot?: string): Promise<AttemptRecord[]> {
  const found = await saves.list(slot ? `${game}/${slot}/` : `${game}/`);
  return found.map(({ value }) => value).sort((a, b) => b.opened - a.opened);
}

export const findSave = async (game: string, id: string | null): Promise<AttemptRecord | undefined> =>
  (await listSaves(game)).find((record) => record.id === id);

const ENDED_GAMES_KEPT = 50;

/** Drops old games that ended or were never touched. One left half-played, or that cannot be read, is kept for good. */
export async function pruneSaves(game: Game): Promise<void> {
  const closed = (await listSaves(game.id)).filter((record) => !isUnderWay(record) || isUntouched(record));
  for (const old of closed.slice(ENDED_GAMES_KEPT)) if (positionOf(game, old)) saves.remove(keyOf(old));
}
