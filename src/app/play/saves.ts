import * as v from 'valibot';
import { unlessRefused } from '../../core/errors.ts';
import { type Game, readBoard } from '../../core/game.ts';
import type { CommonState } from '../../core/level.ts';
import { defineCollection } from '../storage/collection.ts';
import { lastUpdated } from '../storage/record.ts';

const moves = v.pipe(v.array(v.string()), v.readonly());

/** Whether a text is a day of the calendar, as `YYYY-MM-DD`. */
export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(`${text}T00:00Z`).toJSON()?.startsWith(text) === true;

export const origin = v.variant('kind', [
  /** `settings` is there for a custom game. */
  v.object({ kind: v.literal('free'), preset: v.string(), settings: v.optional(v.record(v.string(), v.string())) }),
  v.object({ kind: v.literal('course'), level: v.string() }),
  v.object({ kind: v.literal('daily'), date: v.pipe(v.string(), v.check(isDate)) }),
  /** `key` is a hash of the link's board and moves. */
  v.object({ kind: v.literal('link'), key: v.string() }),
]);

const savedGame = v.object({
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
  /** The deal's own winning line, and the line of the latest hint; both from the start of the game. */
  solution: v.optional(moves),
  plan: v.optional(moves),
  /** The counts of moves after which the game is known to be winnable. */
  winnableAfter: v.array(v.number()),
  helped: v.boolean(),
  hints: v.number(),
  /** Whether it was reviewed or watched solved, after which going back or starting again counts as help. */
  sawSolver: v.optional(v.boolean()),
  /** Play time in milliseconds. */
  elapsed: v.number(),
  /** When it became the current game of its slot, and when it last changed. */
  opened: v.number(),
  updated: v.number(),
  /** What the game's view keeps with it. */
  extra: v.record(v.string(), v.unknown()),
});

/** Where a game came from. Each origin has its own slot, so that none replaces another's game. */
export type Origin = v.InferOutput<typeof origin>;
export type SavedGame = v.InferOutput<typeof savedGame>;

/** One record for each game ever begun, under `game/slot/id`. */
export const saves = defineCollection<SavedGame>({
  name: 'saves',
  version: 1,
  schema: savedGame,
  merge: lastUpdated,
});

export function slotOf(origin: Origin): string {
  if (origin.kind === 'free') return 'free';
  if (origin.kind === 'course') return `level-${origin.level}`;
  return origin.kind === 'daily' ? `daily-${origin.date}` : `link-${origin.key}`;
}

export const keyOf = ({ save, origin, id }: SavedGame): string => `${save.game}/${slotOf(origin)}/${id}`;

/** Where a saved game stands; `undefined` if this version's rules cannot open it, and it is then left as it is. */
export const positionOf = (game: Game, { save }: SavedGame): CommonState | undefined =>
  unlessRefused(() => readBoard(game, save.position));

/** A game's saves, or those of one slot, the latest opened first. */
export async function listSaves(game: string, slot?: string): Promise<SavedGame[]> {
  const found = await saves.list(slot ? `${game}/${slot}/` : `${game}/`);
  return found.map(({ value }) => value).sort((a, b) => b.opened - a.opened);
}

const ENDED_GAMES_KEPT = 50;

/** Drops old games that ended or were never touched. One left half-played, or that cannot be read, is kept for good. */
export async function pruneSaves(game: Game): Promise<void> {
  const closed = (await listSaves(game.id)).filter(
    ({ status, save }) => status !== 'playing' || save.moves.length + save.undone.length === 0,
  );
  for (const old of closed.slice(ENDED_GAMES_KEPT)) if (positionOf(game, old)) saves.remove(keyOf(old));
}
