import type { JSX } from 'preact';
import { render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t as game } from '../messages/index.ts';
import type { Book, Listed } from './book.ts';
import { Plate } from './Gallery.tsx';
import { t } from './messages/index.ts';
import { nameOfBook } from './names.ts';
import { progressOf } from './totals.ts';

/** About as much as a browser's print preview can take at once. */
export const MOST_PRINTED = 1200;

function Sheets({ book, entries }: { book: Book; entries: readonly Listed[] }): JSX.Element {
  const { distinct, all } = progressOf(book.board, book.contents.value);
  return (
    <>
      <h2>
        {game('notebook')} · {nameOfBook(book.id)}
      </h2>
      <p>
        {t('progress.distinct')}: {distinct} · {t('progress.all')}: {all}
      </p>
      <ul style={{ '--across': book.board.width > 12 ? 2 : 3 }}>
        {entries.map((entry) => (
          <li key={entry.pattern}>
            <Plate book={book} entry={entry} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** What the page prints as, by its own button or the browser's. It is drawn only for as long as that takes. */
export function Print(props: { book: Book; entries: readonly Listed[] }): JSX.Element {
  const paper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = paper.current as HTMLElement;
    const fill = (): void => render(<Sheets {...props} />, element);
    const clear = (): void => render(null, element);
    addEventListener('beforeprint', fill);
    addEventListener('afterprint', clear);
    return () => {
      removeEventListener('beforeprint', fill);
      removeEventListener('afterprint', clear);
    };
  });
  return <div class="pentomino-print" ref={paper} />;
}
