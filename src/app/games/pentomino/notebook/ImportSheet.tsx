import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { pickFiles } from '../../../storage/files.ts';
import { Field, Switch } from '../../../ui/fields.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { toast } from '../../../ui/toast.tsx';
import { errorText } from '../../../ui/venue.ts';
import type { Book } from './book.ts';
import { Findings } from './Findings.tsx';
import { importText, type Report } from './importing.ts';
import { t } from './messages/index.ts';
import { nextNumber } from './numbers.ts';
import { onceStored } from './stored.ts';

interface ImportSheetProps {
  readonly book: Book;
  /** Files that were dropped on the app. */
  readonly files?: readonly File[];
  onClose(): void;
}

/** The imports of this visit that changed something, the latest last. Each can be undone, also after the sheet was closed. */
const undoable = signal<readonly (readonly Report[])[]>([]);

/** Takes files and pasted grids, and reports on each. */
export function ImportSheet({ book, files, onClose }: ImportSheetProps): JSX.Element {
  const [text, setText] = useState('');
  /** The same text a second time would only report what it has just added as repeats. */
  const [added, setAdded] = useState('');
  const countsOn = useSignal(false);
  const [reports, setReports] = useState<readonly Report[]>([]);

  async function take(sources: readonly (string | File)[]): Promise<void> {
    const made: Report[] = [];
    try {
      for (const source of sources) made.push(await importText(book, source, countsOn.peek()));
    } catch (error) {
      setAdded('');
      toast(errorText(error));
    }
    if (made.length > 0) setReports(made);
    if (made.some(({ changes }) => changes.length > 0)) undoable.value = [...undoable.peek(), made];
    document.querySelector('.sheet')?.scrollTo(0, 0);
  }
  useEffect(() => void take(files ?? []), [files]);

  function add(): void {
    setAdded(text);
    take([text]);
  }

  const last = undoable.value.findLast((made) => made === reports || made.some((one) => one.book.id === book.id));
  async function undo(made: readonly Report[]): Promise<void> {
    undoable.value = undoable.peek().filter((other) => other !== made);
    for (const report of made.toReversed()) await report.book.undo(report.changes);
    setReports([]);
    setAdded('');
    toast(await onceStored(t('import.undone')));
  }

  const example = book.board.outline.map(
    (isCell, at) => `${at > 0 && at % book.board.width === 0 ? '\n' : ''}${isCell ? '?' : '.'}`,
  );
  return (
    <Sheet title={t('import')} onClose={onClose}>
      {last && (
        <Button icon="undo" repeats={false} data-action="undo-import" onClick={() => undo(last)}>
          {t('import.undo')}
        </Button>
      )}
      {reports.map((report, at) => (
        <Findings key={at} report={report} shown={book} />
      ))}
      <p class="soft">{t('import.about')}</p>
      <Switch label={t('import.count-on', { number: nextNumber(book.contents.value?.kept ?? []) })} on={countsOn} />
      <Button icon="open" data-action="choose-file" onClick={async () => take(await pickFiles('.xml,.txt,.csv,.tsv'))}>
        {t('import.file')}
      </Button>
      <Field label={t('import.paste')}>
        <textarea
          rows={7}
          spellcheck={false}
          autoCapitalize="off"
          placeholder={`37\n${example.join('')}`}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <Button kind="primary" data-action="add-grids" disabled={text.trim() === '' || text === added} onClick={add}>
        {t('import.add')}
      </Button>
    </Sheet>
  );
}
