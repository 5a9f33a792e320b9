import { setTimeout } from 'node:timers/promises';
import { hearsInterrupt } from './interrupt.ts';

/** Most boards are settled before another thread could start. */
export const HEAD_START_MS = 50;
/** The items that each thread takes between two rounds of printing. */
const EACH = 32;

/**
 * Does quick work on a list ahead of its turn, on several threads. The result gives an item's answer, if the work had
 * one. No work goes on while none is asked for, so an item that needs more can then have every thread.
 */
export function workAhead<Item, Answer>(
  items: readonly Item[],
  threads: number,
  work: (item: Item) => Promise<Answer | undefined>,
): (index: number) => Promise<Answer | undefined> {
  const answers: (Answer | undefined)[] = [];
  let next = 0;

  async function workUpTo(end: number): Promise<void> {
    // Waiting also lets in the answers of the other threads, which this one hands their work.
    while (!(await hearsInterrupt()) && next < end) {
      const index = next++;
      // A fault is told when the item has its turn.
      answers[index] = await work(items[index]).catch(() => undefined);
    }
  }

  return async (index) => {
    if (index < next) return answers[index];
    const end = Math.min(index + EACH * threads, items.length);
    const first = workUpTo(end);
    if (index === 0) await Promise.race([first, setTimeout(HEAD_START_MS, undefined, { ref: false })]);
    await Promise.all([first, ...Array.from({ length: threads - 1 }, () => workUpTo(end))]);
    return answers[index];
  };
}
