import { plainLabel, withoutThousands } from '../../../../games/pentomino/notebook/heading.ts';
import { labelKey, labelOrder } from '../../../../games/pentomino/notebook/label.ts';
import { type Entry, isKept, numbersOf, union } from './entry.ts';

// What the player can do to numbers on paper. `records` are the entries of one notebook.

type Records = Map<string, Entry>;

export const hasNumber = (numbers: readonly string[], number: string): boolean =>
  numbers.some((other) => labelKey(other) === labelKey(number));

/** The entry with exactly these numbers on paper. */
export function withNumbers(entry: Entry, numbers: readonly string[], now: number, isUndo = false): Entry {
  const mark = { removed: true, ...(isUndo && { undone: true as const }) } as const;
  const labels = new Map(entry.labels.map((label) => [labelKey(label.text), label]));
  // Later than the last word on it, even if the device's clock was put back.
  const after = (text: string): number => Math.max(now, (labels.get(labelKey(text))?.edited ?? 0) + 1);
  for (const text of numbersOf(entry))
    if (!hasNumber(numbers, text)) labels.set(labelKey(text), { text, edited: after(text), ...mark });
  for (const text of numbers) {
    const old = labels.get(labelKey(text));
    if (old?.text !== text || old.removed) labels.set(labelKey(text), { text, edited: after(text) });
  }
  return { ...entry, labels: [...labels.values()] };
}

/** The keys of the entries that have a number on paper, without the deleted. */
export const holdersOf = (records: Iterable<readonly [string, Entry]>, number: string): string[] =>
  [...records].flatMap(([key, entry]) => (isKept(entry) && hasNumber(numbersOf(entry), number) ? key : []));

/** Takes a number on paper from every entry but one. The others remember that they had it. */
export function keepNumberFor(records: Records, key: string, number: string, now: number): void {
  for (const other of holdersOf(records, number)) {
    const entry = records.get(other);
    if (other === key || !entry) continue;
    const rest = numbersOf(entry).filter((one) => !hasNumber([number], one));
    records.set(other, { ...withNumbers(entry, rest, now), formerNumbers: union(entry.formerNumbers, [number]) });
  }
}

/** Takes an entry's serial from every other. */
export function keepSerialFor(records: Records, key: string): void {
  for (const [other, { serial, ...entry }] of records) {
    if (other !== key && serial !== undefined && serial === records.get(key)?.serial)
      records.set(other, { ...entry, formerNumbers: union(entry.formerNumbers, [serial]) });
  }
}

/**
 * Gives an entry these numbers on paper. If another solution has one of the new ones, nothing changes and that number
 * is returned, unless the player has said that it `moves`.
 */
export function renumber(
  records: Records,
  key: string,
  numbers: readonly string[],
  now: number,
  moves = false,
): string | undefined {
  const entry = records.get(key);
  if (!entry) return undefined;
  const taken = numbers.filter(
    (number) => !hasNumber(numbersOf(entry), number) && holdersOf(records, number).length > 0,
  );
  if (taken.length > 0 && !moves) return taken[0];
  for (const number of taken) keepNumberFor(records, key, number, now);
  records.set(key, withNumbers(entry, numbers, now));
  return undefined;
}

/** Different solutions that are shown under one number, from paper or else a serial. */
export interface Clash<Item> {
  readonly number: string;
  readonly isSerial: boolean;
  readonly entries: Item[];
}

export function clashesAmong<Item extends Entry>(kept: readonly Item[]): Clash<Item>[] {
  const groups = new Map<string, Clash<Item>>();
  for (const entry of kept) {
    const numbers = numbersOf(entry);
    const isSerial = numbers.length === 0;
    for (const number of isSerial ? union([entry.serial]) : numbers) {
      const key = `${isSerial} ${labelKey(number)}`;
      const group = groups.get(key) ?? { number, isSerial, entries: [] };
      if (!group.entries.includes(entry)) group.entries.push(entry);
      groups.set(key, group);
    }
  }
  return [...groups.values()].filter(({ entries }) => entries.length > 1);
}

/** The numbers in a field: `12, 137`. */
export const readNumbers = (text: string): string[] =>
  union(
    withoutThousands(text)
      .split(/[,;，；、]/)
      .map(plainLabel),
  ).filter(Boolean);

/** The number after a player's own: `38` after `37`, `B-10` after `B-09`. After one without digits there is none. */
export const numberAfter = (number: string): string =>
  /\d/.test(number)
    ? number.replace(/(\d+)\D*$/, (_, digits: string) => String(Number(digits) + 1).padStart(digits.length, '0'))
    : '';

/** The number of the next sheet: after the highest on paper, repeats included. */
export function nextNumber(kept: readonly Entry[]): string {
  const counted = kept.flatMap(numbersOf).filter((number) => /\d/.test(number));
  return numberAfter(counted.reduce((most, number) => (labelOrder(number) > labelOrder(most) ? number : most), '0'));
}

/** The number after that of a sheet which was recorded as `label`, whatever that has been corrected to since. */
export function numberAfterSheet(entry: Entry, label: string): string {
  const current = entry.labels.filter(({ removed }) => !removed).sort((a, b) => b.edited - a.edited);
  const was = entry.labels.find(({ text }) => labelKey(text) === labelKey(label));
  return numberAfter((was?.removed ? current[0] : was)?.text ?? '');
}
