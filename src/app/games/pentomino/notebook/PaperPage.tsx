import { cellsAt } from '../../../../core/grid.ts';
import './notebook.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Board, Layer } from '../../../../board/Board.tsx';
import { pathAround } from '../../../../games/pentomino/drawing.ts';
import { LONGEST_LABEL } from '../../../../games/pentomino/notebook/label.ts';
import { isFull } from '../../../../games/pentomino/state.ts';
import { Button } from '../../../../ui/Button.tsx';
import type { GamePageProps } from '../../../contract/view.ts';
import { renameRoute } from '../../../router/route.ts';
import { storageStatus } from '../../../storage/status.ts';
import { Field } from '../../../ui/fields.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Page } from '../../../widgets/Page.tsx';
import { t as game } from '../messages/index.ts';
import type { Book } from './book.ts';
import { useBook } from './choice.tsx';
import { ImportSheet } from './ImportSheet.tsx';
import { hrefOfBook } from './links.ts';
import { t } from './messages/index.ts';
import { recognise } from './recognise.ts';
import { earlierThan, repeatsIn, wordCopied } from './repeats.ts';
import { progressOf } from './totals.ts';
import { Tracer } from './tracer.ts';
import { nameOf, SideBySide } from './verdict.tsx';

function Traced({ tracer }: { tracer: Tracer }): JSX.Element {
  const { board } = tracer.book;
  const cells = cellsAt(board, tracer.traced.value);
  return (
    <Layer width={board.width} height={board.height}>
      <path d={pathAround(cells, 8, 14)} fill="#fdf3d8" fill-opacity=".85" stroke="#fff" stroke-width="4" />
    </Layer>
  );
}

/** A full board whose number another solution has. It is recorded only once the player has said which is right. */
function Waiting({ tracer }: { tracer: Tracer }): JSX.Element {
  const { label: number } = tracer.copying;
  const isTaken = tracer.copying.holder(tracer.scene.state.value.placed) !== undefined;
  return (
    <>
      {isTaken && <p class="problem">{t('paper.taken', { number })}</p>}
      <Button kind={isTaken ? 'plain' : 'primary'} data-action="record" onClick={() => tracer.record()}>
        {isTaken ? t('number.move') : t('paper.record', { number })}
      </Button>
    </>
  );
}

function Status({ tracer, book }: { tracer: Tracer; book: Book }): JSX.Element {
  const { copying } = tracer;
  const [state, traced, problem] = [tracer.scene.state.value, tracer.traced.value, tracer.problem.value];
  if (isFull(state)) return <Waiting tracer={tracer} />;
  const found = traced.length > 0 ? recognise(state, traced) : undefined;
  if (found?.kind === 'piece') {
    return (
      <Button kind="primary" icon="check" onClick={() => tracer.accept(found.letter)}>
        {t('paper.accept', found)}
      </Button>
    );
  }
  if (problem) return <p class="problem">{problem}</p>;
  const [latest, number] = [copying.latest.value, copying.label];
  const next = copying.holder() ? <p class="problem">{t('paper.in-use', { number })}</p> : undefined;
  if (!latest) return next ?? <p>{t('paper.how', { number })}</p>;
  const earlier = earlierThan(book, latest);
  return (
    <>
      <p data-verdict={latest.kind}>
        <strong>{storageStatus.value === 'saved' ? wordCopied(book, latest) : t('not-stored')}</strong>
      </p>
      {next ??
        (earlier ? (
          <SideBySide
            book={book}
            pattern={latest.pattern}
            caption={nameOf({ numbers: [latest.label] })}
            earlier={earlier}
          />
        ) : (
          <p class="soft">{progressOf(book.board, book.contents.value).distinct}</p>
        ))}
    </>
  );
}

function Paper({ book }: { book: Book }): JSX.Element {
  const tracer = useMemo(() => new Tracer(book), [book]);
  const { copying } = tracer;
  const [panel, show] = useState<'paste' | 'duplicates'>();
  // The next number is offered until the player types one, and must not spring back while they do.
  const [isEmptied, setEmptied] = useState(false);
  const duplicates = repeatsIn(book.contents.value?.kept ?? []);
  const close = (): void => show(undefined);
  const onKey = ({ key }: KeyboardEvent): boolean => {
    if (key === 'Backspace') tracer.undo();
    return key === 'Backspace';
  };
  return (
    <Page title={game('paper')} back={hrefOfBook(book)} size="full" class="pentomino-paper">
      <Board
        scene={tracer.scene}
        secondTap="ignored"
        onCell={(cell) => tracer.tap(cell)}
        onDrag={(drag) => tracer.drag(drag)}
        onKey={onKey}
      >
        <Traced tracer={tracer} />
      </Board>
      <div class="pentomino-status">
        <Status tracer={tracer} book={book} />
      </div>
      <div class="pentomino-tools">
        <Field label={t('paper.number')}>
          <input
            name="number"
            value={copying.draft.value.number || (isEmptied ? '' : copying.label)}
            placeholder={copying.label}
            maxLength={LONGEST_LABEL}
            autoComplete="off"
            onInput={({ currentTarget: { value } }) => {
              setEmptied(value === '');
              copying.change({ number: value });
            }}
            onBlur={() => setEmptied(false)}
          />
        </Field>
        <Button kind="tool" icon="undo" data-action="undo" onClick={() => tracer.undo()}>
          {t('entry.undo')}
        </Button>
        <Button kind="tool" icon="trash" onClick={() => tracer.clear()}>
          {t('paper.clear')}
        </Button>
        <Button kind="tool" icon="upload" data-action="paste" onClick={() => show('paste')}>
          {t('paper.paste')}
        </Button>
        <Button
          kind="tool"
          icon="copy"
          data-action="duplicates"
          data-badge={duplicates.length || undefined}
          onClick={() => show('duplicates')}
        >
          {t('paper.duplicates')}
        </Button>
      </div>
      {panel === 'paste' && <ImportSheet book={book} onClose={close} />}
      {panel === 'duplicates' && (
        <Sheet title={t('paper.duplicates')} onClose={close}>
          {duplicates.length === 0 && <p>{t('paper.no-duplicates')}</p>}
          <div class="pentomino-report">
            <ul>
              {duplicates.map((line, at) => (
                <li key={at}>{line}</li>
              ))}
            </ul>
          </div>
        </Sheet>
      )}
    </Page>
  );
}

/** For copying a collection from paper: trace each piece, and a full board is recorded and cleared for the next. */
export function PaperPage({ route }: GamePageProps): JSX.Element | null {
  const book = useBook(route);
  // A reload must open the same notebook, whichever is the largest by then.
  useLayoutEffect(() => book && renameRoute(hrefOfBook(book, 'paper')), [book]);
  // The next number is known only once the notebook has been read.
  return book?.contents.value ? <Paper book={book} /> : null;
}
