import { type AttemptRecord, isUnderWay, isUntouched } from '../../../attempt/record.ts';
import { currentOf, slotOf } from '../../../attempt/slots.ts';
import { hrefOfSave, NEXT } from '../../contract/addresses.ts';
import type { GameCard } from '../../contract/cards.ts';
import { resultsByDay, streaks } from '../../progress/days.ts';
import { packs } from '../../progress/packs.ts';
import { results } from '../../progress/results.ts';
import { listSaves } from '../../progress/saves.ts';
import { progress, starsOf } from '../../progress/stars.ts';
import { hrefOf } from '../../router/route.ts';

/** Where a player goes on from their last move: in that game, or else with another of its kind or the next level. */
export interface Onward {
  readonly kind: 'continue' | 'another' | 'level';
  readonly href: string;
  readonly record: AttemptRecord;
  /** When that move was made. */
  readonly played: number;
}

/** What the home page shows of the player's progress in one game. */
export interface GameStanding {
  readonly stars: number;
  readonly found: number;
  readonly isDailyDone: boolean;
  readonly streak: number;
  readonly onward?: Onward;
  /** The same, leaving out daily puzzles, packs and opened boards: where the game's card leads. */
  readonly usual?: Onward;
}

/** `saves` are one game's, the latest opened first. */
export function onwardFrom(saves: readonly AttemptRecord[]): Onward | undefined {
  const [last] = saves.filter((record) => !isUntouched(record)).sort((a, b) => b.played - a.played);
  if (!last) return undefined;
  const record = currentOf(saves.filter(({ origin }) => slotOf(origin) === slotOf(last.origin))) ?? last;
  const shared = { record, played: last.played };
  const { game } = record.save;
  if (isUnderWay(record)) return { ...shared, kind: 'continue', href: hrefOfSave(record) };
  return record.origin.kind === 'free'
    ? { ...shared, kind: 'another', href: hrefOf(`${game}/game/${NEXT}`) }
    : { ...shared, kind: 'level', href: hrefOf(`${game}/level/${NEXT}`) };
}

export async function standingIn({ id, found }: GameCard, today: string): Promise<GameStanding> {
  const [all, cards, levels, dailies, solutions = 0] = await Promise.all([
    listSaves(id),
    packs.list(),
    progress.list(`${id}/`),
    results.list(`${id}/daily-`),
    found?.(),
  ]);
  const kept = new Set(cards.flatMap(({ key, value }) => (value.deleted === undefined ? key : [])));
  const saves = all.filter(({ origin }) => origin.kind !== 'course' || !origin.pack || kept.has(origin.pack));
  const days = resultsByDay(dailies.map(({ value }) => value));
  return {
    stars: levels.reduce((sum, { value }) => sum + starsOf(value), 0),
    found: solutions,
    isDailyDone: days.get(today)?.outcome !== undefined,
    streak: streaks(days, today).current,
    onward: onwardFrom(saves),
    usual: onwardFrom(
      saves.filter(({ origin }) => origin.kind === 'free' || (origin.kind === 'course' && !origin.pack)),
    ),
  };
}
