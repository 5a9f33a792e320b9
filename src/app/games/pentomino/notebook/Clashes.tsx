import type { JSX } from 'preact';
import { Button } from '../../../../ui/Button.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import type { Book, Listed } from './book.ts';
import { Plate } from './Gallery.tsx';
import { t } from './messages/index.ts';
import { type Clash, keepNumberFor, keepSerialFor } from './numbers.ts';
import { mentionOf, nameOf } from './verdict.tsx';

/** The rest come up as these are settled. */
const MOST_SHOWN = 20;

interface ClashesProps {
  readonly book: Book;
  readonly clashes: readonly Clash<Listed>[];
  onOpen(entry: Listed): void;
  onClose(): void;
}

/** Lists the numbers that different solutions share, for the player to say whose each is. */
export function ClashesSheet({ book, clashes, onOpen, onClose }: ClashesProps): JSX.Element {
  function settle({ number, isSerial }: Clash<Listed>, { pattern }: Listed): void {
    const [key, now] = [book.keyOf(pattern), Date.now()];
    book.edit((records) => (isSerial ? keepSerialFor(records, key) : keepNumberFor(records, key, number, now)));
  }

  return (
    <Sheet title={t('clash.title')} onClose={onClose}>
      <p class="soft" role="status">
        {t(clashes.length > 0 ? 'clash.about' : 'clash.none')}
      </p>
      {clashes.slice(0, MOST_SHOWN).map((clash) => {
        const named = { numbers: clash.isSerial ? [] : [clash.number], serial: clash.number };
        return (
          <section key={nameOf(named)} class="pentomino-clash" data-clash={clash.number}>
            <h3>{nameOf(named)}</h3>
            {clash.entries.slice(0, MOST_SHOWN).map((entry) => (
              <div key={entry.pattern}>
                <button type="button" class="pentomino-plate" onClick={() => onOpen(entry)}>
                  <Plate book={book} entry={entry} />
                </button>
                <Button data-action="keep-number" onClick={() => settle(clash, entry)}>
                  {t('clash.keep', { name: mentionOf(named) })}
                </Button>
              </div>
            ))}
          </section>
        );
      })}
    </Sheet>
  );
}
