import './notebook.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';

import { pentomino } from '../../../../games/pentomino/index.ts';
import { areaOf } from '../../../../games/pentomino/state.ts';
import { Button } from '../../../../ui/Button.tsx';
import type { GamePageProps } from '../../../contract/view.ts';
import { takeDrops } from '../../../importing/drop-handler.ts';
import { byLink, hrefOf, renameRoute } from '../../../router/route.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Page } from '../../../widgets/Page.tsx';
import { ColourPicker } from '../ColourPicker.tsx';
import { t as game } from '../messages/index.ts';
import type { Book, Listed } from './book.ts';
import { ClashesSheet } from './Clashes.tsx';
import { BookChoice, useBook } from './choice.tsx';
import { EntrySheet } from './EntrySheet.tsx';
import { ExportSheet } from './ExportSheet.tsx';
import { Filters } from './Filters.tsx';
import { Gallery, PAGE_SIZE } from './Gallery.tsx';
import { ImportSheet } from './ImportSheet.tsx';
import { hrefOfBook, playOnBoard } from './links.ts';
import { t } from './messages/index.ts';
import { clashesAmong } from './numbers.ts';
import { MOST_PRINTED, Print } from './Print.tsx';
import { byNumber, readView, type Selection, select, writeView } from './selection.ts';
import { progressOf, totalOf } from './totals.ts';

type Panel =
  { kind: 'export' | 'colours' | 'clashes' } | { kind: 'import'; files?: File[] } | { kind: 'entry'; entry: Listed };

const PALETTE = { path: 'M12 3c3 4 6 7 6 11a6 6 0 01-12 0c0-4 3-7 6-11z' };

function Progress({ book }: { book: Book }): JSX.Element {
  const words = progressOf(book.board, book.contents.value);
  const [contents, total] = [book.contents.value, totalOf(book.board)];
  const shares = {
    distinct: (contents?.distinct ?? 0) / (total?.distinct || Number.POSITIVE_INFINITY),
    all: (contents?.kept.length ?? 0) / (total?.solutions || Number.POSITIVE_INFINITY),
  };
  return (
    <>
      {(['distinct', 'all'] as const).map((way) => (
        <p key={way} class="pentomino-progress" style={{ '--share': Math.min(shares[way], 1) }}>
          <span class="soft">{t(`progress.${way}`)}</span> <strong data-progress={way}>{words[way]}</strong>
        </p>
      ))}
    </>
  );
}

function Panels({ book, panel, onClose }: { book: Book; panel: Panel; onClose(): void }): JSX.Element {
  if (panel.kind === 'entry') return <EntrySheet book={book} opened={panel.entry} onClose={onClose} />;
  if (panel.kind === 'import') return <ImportSheet book={book} files={panel.files} onClose={onClose} />;
  if (panel.kind === 'export') return <ExportSheet book={book} onClose={onClose} />;
  return (
    <Sheet title={t('colours')} onClose={onClose}>
      <ColourPicker pieces={book.board.pieces} />
    </Sheet>
  );
}

function Notebook({ book, query }: { book: Book; query: URLSearchParams }): JSX.Element {
  const { board } = book;
  const contents = book.contents.value;
  const [panel, show] = useState<Panel>();
  const [selection, setSelection] = useState<Selection>(() => readView(query));
  const [wantedPage, setPage] = useState(() => readView(query).page);
  useLayoutEffect(
    () => renameRoute(hrefOfBook(book, 'notebook', writeView({ ...selection, page: wantedPage }))),
    [selection, wantedPage],
  );
  const clashes = useMemo(() => clashesAmong(byNumber(contents?.kept ?? [])), [contents]);
  useEffect(() => takeDrops((files) => show({ kind: 'import', files })), []);

  const letters = board.pieces.map(({ letter }) => letter);
  const hasSpares =
    board.pieces.reduce((sum, piece) => sum + piece.copies * areaOf(piece), 0) > board.outline.filter(Boolean).length;
  const entries = useMemo(() => (contents ? select(book, contents, selection) : []), [contents, selection]);
  const page = Math.max(0, Math.min(wantedPage, Math.ceil(entries.length / PAGE_SIZE) - 1));
  const firstPrinted = entries.length > MOST_PRINTED ? page * PAGE_SIZE : 0;
  const isEmpty = contents && contents.kept.length + contents.deleted.length === 0;
  const close = (): void => show(undefined);
  const open = (entry: Listed): void => show({ kind: 'entry', entry });
  const choose = (change: Partial<Selection>): void => {
    setSelection({ ...selection, ...change });
    setPage(0);
  };

  return (
    <Page title={game('notebook')} back={hrefOf(pentomino.id)} size="wide" class="pentomino-notebook">
      <section class="card pentomino-summary">
        <BookChoice book={book} />
        <Progress book={book} />
      </section>
      <div class="pentomino-tools">
        <Button kind="tool" icon="play" href={hrefOfBook(book, '')} onClick={byLink(() => playOnBoard(book))}>
          {t('play')}
        </Button>
        <Button kind="tool" icon="edit" data-action="paper" href={hrefOfBook(book, 'paper')}>
          {game('paper')}
        </Button>
        <Button kind="tool" icon="upload" data-action="import" onClick={() => show({ kind: 'import' })}>
          {t('import')}
        </Button>
        <Button
          kind="tool"
          icon="download"
          data-action="export"
          disabled={!contents?.kept.length}
          onClick={() => show({ kind: 'export' })}
        >
          {t('export')}
        </Button>
        <Button kind="tool" icon="print" data-action="print" disabled={entries.length === 0} onClick={() => print()}>
          {game('print')}
        </Button>
        <Button kind="tool" icon={PALETTE} data-action="colours" onClick={() => show({ kind: 'colours' })}>
          {t('colours')}
        </Button>
      </div>
      {clashes.length > 0 && (
        <section class="card pentomino-alert">
          <p>{t('clash.count', { count: clashes.length })}</p>
          <Button kind="primary" data-action="clashes" onClick={() => show({ kind: 'clashes' })}>
            {t('clash.settle')}
          </Button>
        </section>
      )}
      {isEmpty && <p class="pentomino-empty">{t('empty')}</p>}
      {contents && !isEmpty && (
        <>
          <Filters selection={selection} letters={hasSpares ? letters : []} onChange={choose} />
          {entries.length === 0 && <p class="pentomino-empty">{t('no-match')}</p>}
          <Gallery book={book} entries={entries} page={page} onPage={setPage} onOpen={open} />
          {entries.length > MOST_PRINTED && <p class="soft">{t('print.part', { most: MOST_PRINTED })}</p>}
        </>
      )}
      <Print book={book} entries={entries.slice(firstPrinted, firstPrinted + MOST_PRINTED)} />
      {panel?.kind === 'clashes' ? (
        <ClashesSheet book={book} clashes={clashes} onOpen={open} onClose={close} />
      ) : (
        panel && <Panels book={book} panel={panel} onClose={close} />
      )}
    </Page>
  );
}

export function NotebookPage({ route }: GamePageProps): JSX.Element | null {
  const book = useBook(route);
  return book ? <Notebook book={book} query={route.query} /> : null;
}
