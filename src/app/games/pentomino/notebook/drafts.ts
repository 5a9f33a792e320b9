import * as v from 'valibot';
import { preference } from '../../../ui/venue.ts';

const fields = { number: v.string(), moves: v.array(v.string()) };

const draftSchema = v.object({
  ...fields,
  /** The sheet that was recorded last, for Undo: as it was drafted, and what its entry was before, if anything. */
  last: v.optional(
    v.object({
      ...fields,
      pattern: v.string(),
      label: v.string(),
      before: v.optional(v.object({ numbers: v.array(v.string()), isKept: v.boolean() })),
    }),
  ),
});

/** The sheet being copied into one notebook. An empty `number` stands for the next one. */
export type Draft = v.InferOutput<typeof draftSchema>;

const drafts = preference<Record<string, Draft>>('pentomino.drafts', {}, (value) =>
  v.is(v.record(v.string(), draftSchema), value),
);

/** The first release kept one draft, of whichever notebook was used last. */
const onlyDraft = preference('pentomino.paper', { book: '', number: '', moves: [] as string[] }, (value) =>
  v.is(v.object({ book: v.string(), ...fields }), value),
);

export function draftOf(book: string): Draft {
  const { book: owner, ...old } = onlyDraft.peek();
  return drafts.peek()[book] ?? (owner === book ? old : { number: '', moves: [] });
}

export function keepDraft(book: string, draft: Draft): void {
  drafts.value = { ...drafts.peek(), [book]: draft };
}
