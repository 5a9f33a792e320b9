import * as v from 'valibot';
import { preference } from '../../../ui/venue.ts';
import { numberAfter } from './numbers.ts';

const fields = { number: v.string(), moves: v.array(v.string()) };

const sheet = v.object({ pattern: v.string(), label: v.string() });

const draftSchema = v.object({
  ...fields,
  /** The sheet from whose number the next is counted, once the player has typed a number. */
  follows: v.optional(sheet),
});

/** The sheet being copied into one notebook. An empty `number` stands for the next one. */
export type Draft = v.InferOutput<typeof draftSchema>;

/** The second release put the counted number in `number`, as if it had been typed, beside the `last` sheet. */
function withoutCountedNumber({ last, ...draft }: Draft & { last?: unknown }): Draft {
  if (!v.is(sheet, last) || draft.number !== numberAfter(last.label)) return draft;
  return { ...draft, number: '', follows: { pattern: last.pattern, label: last.label } };
}

const drafts = preference<Record<string, Draft>>('pentomino.drafts', {}, (value) =>
  v.is(v.record(v.string(), draftSchema), value),
);

/** The first release kept one draft, of whichever notebook was used last. */
const onlyDraft = preference('pentomino.paper', { book: '', number: '', moves: [] as string[] }, (value) =>
  v.is(v.object({ book: v.string(), ...fields }), value),
);

export function draftOf(book: string): Draft {
  const { book: owner, ...old } = onlyDraft.peek();
  return withoutCountedNumber(drafts.peek()[book] ?? (owner === book ? old : { number: '', moves: [] }));
}

export function keepDraft(book: string, draft: Draft): void {
  drafts.value = { ...drafts.peek(), [book]: draft };
}
