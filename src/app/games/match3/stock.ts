import { effect, signal } from '@preact/signals';
import type { Match3Booster } from '../../../games/match3/index.ts';
import { BOOSTERS, boosterOf } from '../../../games/match3/moves.ts';
import type { Stock } from '../../../views/match3/boosters/BoosterList.tsx';
import type { Match3Play } from '../../../views/match3/Table.tsx';
import { progress } from '../../progress/stars.ts';
import { spendings } from './booster-store.ts';
import { afterUse, earnedBy, nextAfter, type Spending, usesIn } from './boosters.ts';

/** The boosters that the player has earned and not spent. It is empty until they have been read. */
export const owned = signal<Partial<Record<Match3Booster, number>>>({});

const stars = signal(0);
const spent = signal<ReadonlyMap<string, Spending>>(new Map());

effect(() => {
  const records = [...spent.value];
  owned.value = Object.fromEntries(
    BOOSTERS.map((booster) => {
      const paid = records.reduce((sum, [key, { paid }]) => sum + (key.startsWith(`${booster}/`) ? paid : 0), 0);
      return [booster, Math.max(earnedBy(stars.value, booster) - paid, 0)];
    }),
  );
});

export async function readStock(): Promise<void> {
  const [won, records] = await Promise.all([progress.list('match3/'), spendings.list()]);
  stars.value = won.reduce((sum, { value }) => sum + Math.max(value.stars, value.helpedStars), 0);
  spent.value = new Map(records.map(({ key, value }) => [key, value]));
}

progress.watch(readStock);
spendings.watch(readStock);

/** The boosters that an attempt may use. It follows stars and spending, in other tabs too. */
export async function stockFor({ record }: Match3Play): Promise<Stock> {
  await readStock();
  return {
    count(booster) {
      const { id, save } = record.value;
      const undone = (spent.value.get(`${booster}/${id}`)?.most ?? 0) - usesIn(save.moves, booster);
      return (owned.value[booster] ?? 0) + Math.max(undone, 0);
    },
    next: () => nextAfter(stars.value),
  };
}

/** Pays for the last of an attempt's moves, if it is a booster. */
export function payFor(attempt: string, moves: readonly string[]): void {
  const booster = boosterOf(moves.at(-1) ?? '');
  if (!booster) return;
  const key = `${booster}/${attempt}`;
  const now = afterUse(spent.peek().get(key), usesIn(moves, booster));
  spent.value = new Map(spent.peek()).set(key, now);
  spendings.put(key, now);
}
