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

interface Outcome {
  readonly text: string;
  readonly isProblem?: boolean;
  /** Gives the number to this solution after all. */
  move?(): void;
}

/** An entry's numbers on paper. They are stored when the player is done with the field, not at each key. */
export function NumberField({ book, entry }: { book: Book; entry: Listed }): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome>();
  const field = useRef({ typed: entry.numbers.join(', '), judged: entry.numbers.join(', '), isOpen: true }).current;

  function tell(next: Outcome): void {
    if (field.isOpen) setOutcome(next);
    else toast(next.text, next.move && { label: t('number.move'), run: next.move });
  }

  async function store(moves: boolean): Promise<void> {
    const [numbers, now] = [readNumbers(field.typed), Date.now()];
    if (numbers.some(({ length }) => length > LONGEST_LABEL))
      return tell({ text: t('number.too-long', { most: LONGEST_LABEL }), isProblem: true });
    const taken = await book.edit((records) => renumber(records, book.keyOf(entry.pattern), numbers, now, moves));
    if (taken !== undefined)
      return tell({ text: t('number.refused', { number: taken }), isProblem: true, move: () => store(true) });
    tell({
      text: await onceStored(numbers[0] ? t('number.saved', { numbers: numbers.join(', ') }) : t('number.removed')),
    });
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
        {outcome?.move && (
          <Button data-action="move-number" onClick={outcome.move}>
            {t('number.move')}
          </Button>
        )}
      </div>
    </>
  );
}
