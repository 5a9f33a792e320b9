import { t as game } from '../messages/index.ts';
import type { Book, Listed } from './book.ts';
import type { Copied } from './copying.ts';
import { t } from './messages/index.ts';
import { hasNumber } from './numbers.ts';
import { byNumber } from './selection.ts';
import { entriesOf, mentionOf } from './verdict.tsx';

/** The sheets on paper that are another sheet over again, or the mirror image of an earlier solution. */
export function repeatsIn(entries: readonly Listed[]): string[] {
  return byNumber(entries).flatMap((entry) => {
    const [first, ...again] = entry.numbers;
    const { original } = entry;
    return [
      ...(original && first !== undefined ? [t('paper.mirror', { label: first, name: mentionOf(original) })] : []),
      ...again.map((label) => t('paper.repeat', { label, name: mentionOf(entry) })),
    ];
  });
}

/** The entry that a sheet mirrors, or that it turned out to be, under the name that this had until then. */
export function earlierThan(book: Book, copied: Copied): Listed | undefined {
  const earlier = entriesOf(book, copied)?.earlier;
  return earlier && copied.kind === 'repeat' ? { ...earlier, numbers: copied.earlier } : earlier;
}

/** Says what a sheet turned out to be. */
export function wordCopied(book: Book, copied: Copied): string {
  const { label, kind } = copied;
  const earlier = earlierThan(book, copied);
  if (!earlier) return game('verdict.new', { name: mentionOf({ numbers: [label] }) });
  if (hasNumber(copied.earlier, label)) return t('paper.again', { label });
  const name = mentionOf(earlier);
  if (kind === 'mirror') return t('paper.mirror', { label, name });
  return t(copied.earlier.length > 0 ? 'paper.repeat' : 'paper.same', { label, name });
}
