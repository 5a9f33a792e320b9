import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { LONGEST_LABEL } from '../../../../games/pentomino/notebook/label.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Field } from '../../../ui/fields.tsx';
import { toast } from '../../../ui/toast.tsx';
import type { Book, Listed } from './book.ts';
import { t } from './messages/index.ts';
import { readNumbers, renumber } from './numbers.ts';
import { onceStored } from './stored.ts';
import { type Change, changesBy } from './undoing.ts';

interface Outcome {
  readonly text: string;
  readonly isProblem?: boolean;
  /** Gives the number to this solution after all, or back to the one that had it. */
  readonly action?: { readonly name: 'move-number' | 'undo-number'; readonly label: string; run(): void };
}

const wordSaved = (numbers: readonly string[]): Promise<string> =>
  onceStored(numbers[0] ? t('number.saved', { numbers: numbers.join(', ') }) : t('number.removed'));

/** An entry's numbers on paper. They are stored when the player is done with the field, not at each key. */
export function NumberField({ book, entry }: { book: Book; entry: Listed }): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome>();
  const input = useRef<HTMLInputElement>(null);
  const field = useRef({ typed: entry.numbers.join(', '), judged: entry.numbers.join(', '), isOpen: true }).current;

  function tell(next: Outcome): void {
    if (field.isOpen) setOutcome(next);
    else toast(next.text, next.action);
  }

  async function store(moves: boolean): Promise<void> {
    const [numbers, now] = [readNumbers(field.typed), Date.now()];
    if (numbers.some(({ length }) => length > LONGEST_LABEL))
      return tell({ text: t('number.too-long', { most: LONGEST_LABEL }), isProblem: true });
    let taken: string | undefined;
    const changes = await book.edit((records) =>
      changesBy(records, () => {
        taken = renumber(records, book.keyOf(entry.pattern), numbers, now, moves);
      }),
    );
    if (taken !== undefined) {
      const action = { name: 'move-number', label: t('number.move'), run: () => store(true) } as const;
      return tell({ text: t('number.refused', { number: taken }), isProblem: true, action });
    }
    const action = { name: 'undo-number', label: t('entry.undo'), run: () => undo(changes) } as const;
    tell({ text: await wordSaved(numbers), ...(moves && { action }) });
  }

  async function undo(changes: readonly Change[]): Promise<void> {
    await book.undo(changes);
    const { kept = [], deleted = [] } = book.contents.peek() ?? {};
    const numbers = [...kept, ...deleted].find(({ pattern }) => pattern === entry.pattern)?.numbers ?? [];
    field.typed = field.judged = numbers.join(', ');
    if (input.current) input.current.value = field.typed;
    tell({ text: await wordSaved(numbers) });
  }

  function finish(): void {
    if (field.typed !== field.judged) store(false);
    field.judged = field.typed;
  }

  useEffect(
    () => () => {
      field.isOpen = false;
      finish();
    },
    [],
  );

  return (
    <>
      <Field label={t('entry.number')}>
        <input
          ref={input}
          name="number"
          defaultValue={field.typed}
          autoComplete="off"
          enterKeyHint="done"
          onInput={(event) => {
            field.typed = event.currentTarget.value;
          }}
          onChange={finish}
        />
      </Field>
      <div class="pentomino-outcome" role="status">
        <p class={outcome?.isProblem ? 'problem' : 'soft'}>{outcome?.text ?? t('number.about')}</p>
        {outcome?.action && (
          <Button data-action={outcome.action.name} onClick={outcome.action.run}>
            {outcome.action.label}
          </Button>
        )}
      </div>
    </>
  );
}
