import type { JSX } from 'preact';
import { formatDate } from '../../../ui/format.ts';
import { t } from '../messages/index.ts';
import type { Book, Listed, Recorded } from './book.ts';
import { Picture } from './Picture.tsx';

type Named = Pick<Listed, 'numbers' | 'serial'>;

/** `No. 37` for a solution that has a number on paper, and otherwise `Discovery 3`. */
export const nameOf = ({ numbers: [number], serial = '…' }: Named): string =>
  number === undefined ? t('entry.find', { number: serial }) : t('entry.name', { number });

/** The same name inside a sentence. */
export const mentionOf = (entry: Named): string => nameOf(entry).replace(/^./, (first) => first.toLowerCase());

/** When and how an entry came into the notebook. */
export const originOf = ({ source, found }: Listed): string => t(`entry.${source}`, { date: formatDate(found) });

/** The entry of a recorded solution, and the earlier one that it repeats or mirrors. */
export function entriesOf(book: Book, { kind, pattern }: Recorded): { own: Listed; earlier?: Listed } | undefined {
  const own = book.contents.value?.byPattern.get(pattern);
  return own && { own, earlier: kind === 'repeat' ? own : kind === 'mirror' ? own.original : undefined };
}

/** Says which a solution is: new, a repeat or a mirror image. */
export function wordVerdict(book: Book, recorded: Recorded): { title: string; detail: string } | undefined {
  const { own, earlier } = entriesOf(book, recorded) ?? {};
  if (!own) return undefined;
  const name = mentionOf(own);
  if (!earlier) return { title: t('verdict.new', { name }), detail: '' };
  if (earlier === own) return { title: t('verdict.repeat', { name }), detail: originOf(own) };
  return { title: t('verdict.mirror', { name: mentionOf(earlier) }), detail: t('verdict.kept-as', { name }) };
}

/** A solution beside the earlier one that it repeats or mirrors. */
export function SideBySide(props: { book: Book; pattern: string; caption: string; earlier: Listed }): JSX.Element {
  const { book, pattern, caption, earlier } = props;
  return (
    <div class="pentomino-pair">
      <figure>
        <Picture book={book} pattern={pattern} />
        <figcaption>{caption}</figcaption>
      </figure>
      <span aria-hidden="true">{earlier.pattern === pattern ? '=' : '⇄'}</span>
      <figure>
        <Picture book={book} pattern={earlier.pattern} />
        <figcaption>
          {nameOf(earlier)} · {formatDate(earlier.found)}
        </figcaption>
      </figure>
    </div>
  );
}
