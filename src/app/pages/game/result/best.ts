import type { AttemptRecord, Origin } from '../../../../attempt/record.ts';
import { bestOutcome, type Outcome, type Result } from '../../../../attempt/result.ts';
import { slotOf } from '../../../../attempt/slots.ts';
import type { Measure } from '../../../contract/view.ts';
import { results } from '../../../progress/results.ts';
import { keyOf } from '../../../progress/saves.ts';

const kindOf = (origin: Origin): string =>
  origin.kind === 'free' ? JSON.stringify([origin.preset, origin.settings]) : origin.kind;

/** The results that a game is compared with. */
export interface Earlier {
  /** Those of its level or opened board, its preset, or the daily puzzles. */
  readonly others: readonly Result[];
  /** The best that this same attempt has reached, as it may have ended before and been undone. */
  readonly own?: Outcome;
}

export async function earlierThan(record: AttemptRecord): Promise<Earlier> {
  const { origin, save } = record;
  const listed = await results.list(`${save.game}/${origin.kind === 'daily' ? 'daily-' : `${slotOf(origin)}/`}`);
  const others = listed.filter(({ key, value }) => key !== keyOf(record) && kindOf(value.origin) === kindOf(origin));
  return { others: others.map(({ value }) => value), own: listed.find(({ key }) => key === keyOf(record))?.value.own };
}

/** Moves and times count only for a win. */
const figureOf = (outcome: Outcome | undefined, measure: Measure): number | undefined =>
  measure === 'score' || outcome?.won ? outcome?.[measure] : undefined;

/** The player's best without help, this game included, and whether this game has just beaten an earlier one. */
export function personalBest(
  earlier: Earlier,
  now: Outcome | undefined,
  measure: Measure,
): { best?: number; isNew: boolean } {
  const others = earlier.others.map((result) => result.own).reduce(bestOutcome, undefined);
  const [before, best] = [others, [others, earlier.own, now].reduce(bestOutcome)].map((outcome) =>
    figureOf(outcome, measure),
  );
  return { best, isNew: before !== undefined && best !== before && best === figureOf(now, measure) };
}
