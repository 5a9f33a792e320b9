import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { Field } from '../../../ui/fields.tsx';
import { t } from './messages/index.ts';
import { KINDS, ORDERS, type Selection } from './selection.ts';

interface FiltersProps {
  readonly selection: Selection;
  /** The pieces that can be left over; none on a board that takes them all. */
  readonly letters: readonly string[];
  onChange(change: Partial<Selection>): void;
}

export function Filters({ selection, letters, onChange }: FiltersProps): JSX.Element {
  const { kind, order, leftOver, search } = selection;
  // On a phone the filters start folded, which leaves room for the solutions.
  const [isRoomy] = useState(() => innerWidth >= 640 && innerHeight >= 560);
  const toggle = (letter: string): void =>
    onChange({
      leftOver: leftOver.includes(letter) ? leftOver.filter((one) => one !== letter) : [...leftOver, letter],
    });
  return (
    <details class="pentomino-sieve" open={isRoomy}>
      <summary>{t('filter')}</summary>
      <div class="pentomino-filters">
        <Field label={t('filter.show')}>
          <select
            name="kind"
            value={kind}
            onChange={(event) => onChange({ kind: KINDS[event.currentTarget.selectedIndex] })}
          >
            {KINDS.map((one) => (
              <option key={one} value={one}>
                {t(`kind.${one}`)}
              </option>
            ))}
          </select>
        </Field>
        <Field label={t('filter.sort')}>
          <select
            name="order"
            value={order}
            onChange={(event) => onChange({ order: ORDERS[event.currentTarget.selectedIndex] })}
          >
            {ORDERS.map((one) => (
              <option key={one} value={one}>
                {t(`order.${one}`)}
              </option>
            ))}
          </select>
        </Field>
        <Field label={t('filter.search')}>
          <input type="search" value={search} onInput={(event) => onChange({ search: event.currentTarget.value })} />
        </Field>
        {letters.length > 0 && (
          <fieldset>
            <legend>{t('filter.left-over')}</legend>
            {letters.map((letter) => (
              <Button
                key={letter}
                data-left-over={letter}
                pressed={leftOver.includes(letter)}
                onClick={() => toggle(letter)}
              >
                {letter}
              </Button>
            ))}
          </fieldset>
        )}
      </div>
    </details>
  );
}
