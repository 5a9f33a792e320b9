import type { AttemptRecord, Origin } from '../../../../attempt/record.ts';
import { bestOutcome, type Outcome, type Result } from '../../../../attempt/result.ts';
import { slotOf } from '../../../../attempt/slots.ts';
import type { Measure } from '../../../contract/view.ts';
import { results } from '../../../progress/results.ts';
import { keyOf } from '../../../progress/saves.ts';

const kindOf = (origin: Origin): string =>
  origin.kind === 'free' ? JSON.stringify([origin.preset, origin.settings]) : origin.kind;

/** The results that a game is compared with: those of its level or opened board, its preset, or the daily puzzles. */
export async function othersLike(record: AttemptRecord): Promise<Result[]> {
  const { origin, save } = record;
  const listed = await results.list(`${save.game}/${origin.kind === 'daily' ? 'daily-' : `${slotOf(origin)}/`}`);
  return listed
    .filter(({ key, value }) => key !== keyOf(record) && kindOf(value.origin) === kindOf(origin))
    .map(({ value }) => value);
}

/** Moves and times count only for a win. */
const figureOf = (outcome: Outcome | undefined, measure: Measure): number | undefined =>
  measure === 'score' || outcome?.won ? outcome?.[measure] : undefined;

/** The player's best without help, this game included, and whether this game has just beaten an earlier one. */
export function personalBest(
  others: readonly Result[],
  own: Outcome | undefined,
  measure: Measure,
): { best?: number; isNew: boolean } {
  const earlier = others.map((result) => result.own).reduce(bestOutcome, undefined);
  const [before, best] = [figureOf(earlier, measure), figureOf(bestOutcome(earlier, own), measure)];
  return { best, isNew: before !== undefined && best !== before };
}
