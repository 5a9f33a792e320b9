import { type ReadonlySignal, signal } from '@preact/signals';
import { writeBoard } from '../../../../core/game.ts';
import { pentomino } from '../../../../games/pentomino/index.ts';
import { MODEST_MEGABYTES } from '../../../../games/pentomino/solver/tally.ts';
import type { CountTask, ExplainedCount } from '../../../../games/pentomino/solver/tasks.ts';
import type { PentominoState } from '../../../../games/pentomino/state.ts';
import { runJob } from '../../../search/jobs.ts';
import { formatNumber } from '../../../ui/format.ts';
import { locale } from '../../../ui/venue.ts';
import { t } from '../messages/index.ts';
import type { Contents } from './book.ts';

/** Any board of the twelve pentominoes is counted well within this. A larger one is shown as “or more”. */
const COUNT_MS = 6000;

const totals = new Map<string, ReadonlySignal<ExplainedCount | undefined>>();

/** How many solutions a notebook's board has. It is counted once, in a worker. */
export function totalOf(board: PentominoState): ExplainedCount | undefined {
  const text = writeBoard(pentomino, board);
  let total = totals.get(text);
  if (!total) {
    const counted = signal<ExplainedCount | undefined>(undefined);
    const input = { board: text, megabytes: MODEST_MEGABYTES };
    const job = { game: pentomino.id, task: 'count', input };
    runJob<CountTask>(job, { ms: COUNT_MS })
      .then((count) => {
        counted.value = count;
      })
      .catch(() => totals.delete(text));
    total = counted;
    totals.set(text, total);
  }
  return total.value;
}

/** A count in full is too wide for its place from a million on, and has no word for it from 10¹⁵. */
function inBrief(count: number): string {
  if (count < 1e6) return formatNumber(count);
  if (count < 1e15) return count.toLocaleString(locale(), { notation: 'compact' });
  const [digit, power] = count.toExponential(0).split('e+');
  return `${digit}·10${power.replace(/\d/g, (figure) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(figure)])}`;
}

export const formatCount = (count: number | undefined, complete = true): string =>
  count === undefined ? '…' : `${inBrief(count)}${complete ? '' : '+'}`;

/** Progress both ways: with mirror images counted once, and apart. */
export function progressOf(board: PentominoState, contents: Contents | undefined): { distinct: string; all: string } {
  const total = totalOf(board);
  const of = (found: number | undefined, existing: number | undefined): string =>
    t('progress', { found: formatCount(found), total: formatCount(existing, total?.complete) });
  return { distinct: of(contents?.distinct, total?.distinct), all: of(contents?.kept.length, total?.solutions) };
}
