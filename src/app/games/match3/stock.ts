import { signal } from '@preact/signals';
import type { AttemptRecord } from '../../../attempt/record.ts';
import type { Match3Booster } from '../../../games/match3/index.ts';
import type { Stock } from '../../../views/match3/boosters/armed.ts';
import type { Match3Play } from '../../../views/match3/Table.tsx';
import { progress } from '../../progress/stars.ts';
import { spendings } from './booster-store.ts';
import { afterUse, earnedBy, nextAfter, type Spending, usesIn } from './boosters.ts';

const stars = signal(0);
const spent = signal<ReadonlyMap<string, Spending>>(new Map());

/** The booster that an attempt's win has just earned. */
export const justEarned = signal<{ attempt: string; booster: Match3Booster } | undefined>(undefined);

type User = Pick<AttemptRecord, 'id' | 'save'>;

/** How many of a booster an attempt may use: those that are earned and not spent, and those that it has undone. */
export function countFor({ id, save }: User, booster: Match3Booster, records = spent.value): number {
  const paid = [...records].reduce((sum, [key, { paid }]) => sum + (key.startsWith(`${booster}/`) ? paid : 0), 0);
  const undone = (records.get(`${booster}/${id}`)?.most ?? 0) - usesIn(save.moves, booster);
  return Math.max(earnedBy(stars.value, booster) - paid, 0) + Math.max(undone, 0);
}

export async function readStock(): Promise<void> {
  const [won, records] = await Promise.all([progress.list('match3/'), spendings.list()]);
  stars.value = won.reduce((sum, { value }) => sum + Math.max(value.stars, value.helpedStars), 0);
  spent.value = new Map(records.map(({ key, value }) => [key, value]));
}

progress.watch(readStock);
spendings.watch(readStock);

/** Pays for an attempt's next use of a booster, in one step between tabs, and gives whether there was one to use. */
export function takeFor(user: User, booster: Match3Booster): Promise<boolean> {
  const key = `${booster}/${user.id}`;
  return spendings.transact('', (records) => {
    if (countFor(user, booster, records) === 0) return false;
    records.set(key, afterUse(records.get(key), usesIn(user.save.moves, booster) + 1));
    return true;
  });
}

/** The boosters that an attempt may use. It follows stars and spending, in other tabs too. */
export async function stockFor({ record }: Match3Play): Promise<Stock> {
  await readStock();
  return {
    count: (booster) => countFor(record.value, booster),
    take: (booster) => takeFor(record.peek(), booster),
    next: () => nextAfter(stars.value),
  };
}

/** Call it as an attempt wins, before its stars are counted in. Gives the booster that they earn, if any. */
export async function noteWin(attempt: string): Promise<Match3Booster | undefined> {
  const before = stars.peek();
  const { booster, stars: needed } = nextAfter(before);
  await readStock();
  if (stars.peek() - before < needed) return undefined;
  justEarned.value = { attempt, booster };
  return booster;
}
