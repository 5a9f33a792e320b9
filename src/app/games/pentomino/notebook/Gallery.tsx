import type { JSX } from 'preact';
import { IconButton } from '../../../../ui/Button.tsx';
import { formatDate } from '../../../ui/format.ts';
import type { Book, Listed } from './book.ts';
import { t } from './messages/index.ts';
import { noteOf } from './notes.ts';
import { Picture } from './Picture.tsx';
import { leftOverIn } from './selection.ts';
import { mentionOf, nameOf } from './verdict.tsx';

/** A page fills its rows at every width of the grid, and is drawn in a few milliseconds however large the notebook. */
export const PAGE_SIZE = 60;

/** What sets an entry apart, in a few words each. */
export function marksOf({ original, source, numbers, formerNumbers }: Listed): string[] {
  return [
    original && t('mark.mirror', { name: mentionOf(original) }),
    source === 'hint' && t('mark.hint'),
    source === 'paper' && t('mark.paper'),
    numbers.length > 1 && t('mark.repeats', { numbers: numbers.slice(1).join(', ') }),
    formerNumbers.length > 0 && t('mark.former', { numbers: formerNumbers.join(', ') }),
  ].filter((mark) => typeof mark === 'string');
}

/** An entry's picture and captions, on the screen and on paper. */
export function Plate({ book, entry }: { book: Book; entry: Listed }): JSX.Element {
  const leftOver = leftOverIn(book, entry.pattern);
  const note = noteOf(entry);
  return (
    <>
      <Picture book={book} pattern={entry.pattern} />
      <span class="pentomino-caption">
        <strong>{nameOf(entry)}</strong> <span>{formatDate(entry.found)}</span>
      </span>
      <span class="pentomino-marks">
        {leftOver.length > 0 && <span>{t('mark.left-over', { letters: leftOver.join(' ') })}</span>}
        {marksOf(entry).map((mark) => (
          <em key={mark}>{mark}</em>
        ))}
      </span>
      {note && <span class="pentomino-note">{note}</span>}
    </>
  );
}

interface GalleryProps {
  readonly book: Book;
  readonly entries: readonly Listed[];
  readonly page: number;
  onPage(page: number): void;
  onOpen(entry: Listed): void;
}

function Pager({ entries, page, onPage }: GalleryProps): JSX.Element {
  const last = Math.ceil(entries.length / PAGE_SIZE) - 1;
  const range = {
    from: page * PAGE_SIZE + 1,
    to: Math.min((page + 1) * PAGE_SIZE, entries.length),
    total: entries.length,
  };
  return (
    <div class="pentomino-pager" data-repeats>
      <IconButton icon="first" label={t('page.first')} disabled={page === 0} onClick={() => onPage(0)} />
      <IconButton icon="left" label={t('page.previous')} disabled={page === 0} onClick={() => onPage(page - 1)} />
      <span aria-live="polite">{t('page.range', range)}</span>
      <IconButton icon="right" label={t('page.next')} disabled={page === last} onClick={() => onPage(page + 1)} />
      <IconButton icon="last" label={t('page.last')} disabled={page === last} onClick={() => onPage(last)} />
    </div>
  );
}

export function Gallery(props: GalleryProps): JSX.Element {
  const { book, entries, page, onPage, onOpen } = props;
  const hasPages = entries.length > PAGE_SIZE;
  const turnFromFoot = (next: number): void => {
    onPage(next);
    document.querySelector('.pentomino-pager')?.scrollIntoView();
  };
  return (
    <>
      {hasPages && <Pager {...props} />}
      <ul class="pentomino-gallery" style={{ '--wide': Math.max(1, book.board.width / 11) }}>
        {entries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((entry) => (
          <li key={entry.pattern}>
            <button
              type="button"
              class="pentomino-plate"
              data-entry={entry.numbers[0] ?? `discovery ${entry.serial}`}
              onClick={() => onOpen(entry)}
            >
              <Plate book={book} entry={entry} />
            </button>
          </li>
        ))}
      </ul>
      {hasPages && <Pager {...props} onPage={turnFromFoot} />}
    </>
  );
}
