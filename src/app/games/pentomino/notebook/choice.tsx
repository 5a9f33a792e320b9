import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { unlessRefused } from '../../../../core/errors.ts';
import { readBoard } from '../../../../core/game.ts';
import { pentomino } from '../../../../games/pentomino/index.ts';
import { henrysBoard } from '../../../../games/pentomino/notebook/xml.ts';
import { goInstead, type Route } from '../../../router/route.ts';
import { Field } from '../../../ui/fields.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { type Book, bookOf, latestBook } from './book.ts';
import { isKept, notebookOfKey, numbersOf } from './entry.ts';
import { hrefOfBook } from './links.ts';
import { t } from './messages/index.ts';
import { boardOf, HENRYS_ID, isPassing, learnBoard, learnBoards, nameOfBook, presetsById } from './names.ts';
import { solutions } from './store.ts';

interface Holding {
  readonly id: string;
  count: number;
  hasNumbers: boolean;
}

/** The notebooks that have entries, the likeliest to be the player's own collection first. */
async function listNotebooks(): Promise<Holding[]> {
  const held = new Map<string, Holding>();
  for (const { key, value } of await solutions.list()) {
    const id = notebookOfKey(key);
    if (id.split(' ').length < 3) continue;
    const holding = held.get(id) ?? { id, count: 0, hasNumbers: false };
    holding.count += Number(isKept(value));
    holding.hasNumbers ||= isKept(value) && numbersOf(value).length > 0;
    held.set(id, holding);
  }
  await learnBoards([...held.keys()]);
  const rank = ({ id, count, hasNumbers }: Holding): number =>
    (isPassing(id) && !hasNumbers ? count / 1e6 : count) + (id === HENRYS_ID ? 0.5 : 0);
  return [...held.values()].sort((a, b) => rank(b) - rank(a));
}

function namedBook({ query }: Route): Book | undefined {
  const text = query.get('board');
  const board = text === null ? undefined : unlessRefused(() => readBoard(pentomino, text));
  if (board) learnBoard(board);
  return board && bookOf(board);
}

async function ownCollection(): Promise<Book> {
  const [first] = await listNotebooks();
  return bookOf((first && boardOf(first.id)) ?? henrysBoard);
}

/**
 * The notebook that a route names, followed while it is shown. Without a board it is that of the game in free play
 * from which the player came, unless that is a board for one day, or else the player's own collection, which takes a moment to find.
 */
export function useBook(route: Route): Book | undefined {
  const known = useMemo(() => {
    const played = route.from === `#/${pentomino.id}` ? latestBook() : undefined;
    return namedBook(route) ?? (played && !isPassing(played.id) ? played : undefined);
  }, [route]);
  const book = useLoaded(async () => known ?? ownCollection(), [known]) ?? known;
  useEffect(() => book?.follow(), [book]);
  return book;
}

/** Goes to another notebook: one that has entries, or that of a preset. */
export function BookChoice({ book }: { book: Book }): JSX.Element {
  const held = useLoaded(listNotebooks, []) ?? [];
  const counts = new Map(held.map(({ id, count }) => [id, count]));
  counts.set(book.id, book.contents.value?.kept.length ?? 0);
  const open = (id: string): void => {
    const board = boardOf(id);
    if (board) goInstead(hrefOfBook(bookOf(board)));
  };
  return (
    <Field label={t('book.board')}>
      <select value={book.id} onChange={(event) => open(event.currentTarget.value)}>
        {[...new Set([...counts.keys(), ...presetsById.keys()])].map((id) => (
          <option key={id} value={id}>
            {counts.get(id)
              ? t('book.with-count', { name: nameOfBook(id), count: counts.get(id) ?? 0 })
              : nameOfBook(id)}
          </option>
        ))}
      </select>
    </Field>
  );
}
