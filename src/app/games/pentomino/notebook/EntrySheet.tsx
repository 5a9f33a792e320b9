import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { writeBoard } from '../../../../core/game.ts';
import { writeSvg } from '../../../../core/picture.ts';
import { pentomino } from '../../../../games/pentomino/index.ts';
import { pictureIn } from '../../../../games/pentomino/picture.ts';
import { Button } from '../../../../ui/Button.tsx';
import { colourOf } from '../../../../views/pentomino/colours.ts';
import { hrefOf } from '../../../router/route.ts';
import { downloadText } from '../../../storage/files.ts';
import { randomId } from '../../../storage/ids.ts';
import { Field } from '../../../ui/fields.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { toast } from '../../../ui/toast.tsx';
import { venue } from '../../../ui/venue.ts';
import type { Book, Listed } from './book.ts';
import { inBin, restored } from './entry.ts';
import { marksOf } from './Gallery.tsx';
import { t } from './messages/index.ts';
import { NumberField } from './NumberField.tsx';
import { noteOf, withNote } from './notes.ts';
import { Picture } from './Picture.tsx';
import { onceStored } from './stored.ts';
import { nameOf, originOf, SideBySide } from './verdict.tsx';

const LONGEST_NOTE = 2000;

/** One entry. Every keystroke in its note is saved, over the note as it was when the entry was `opened`. */
export function EntrySheet({ book, opened, onClose }: { book: Book; opened: Listed; onClose(): void }): JSX.Element {
  const [sitting] = useState(randomId);
  const { byPattern, deleted } = book.contents.value ?? {};
  const entry = byPattern?.get(opened.pattern) ?? deleted?.find(({ pattern }) => pattern === opened.pattern) ?? opened;
  const state = book.stateOf(entry.pattern);
  const name = nameOf(entry);

  function writeNote(text: string): void {
    const now = Date.now();
    book.change(entry, (old) => withNote(old, opened.notes, sitting, text, now));
  }

  function saveSvg(): void {
    const file = `pentomino-${(entry.numbers[0] ?? `discovery-${entry.serial}`).replace(/[^\p{L}\d]/gu, '-')}.svg`;
    downloadText(
      file,
      writeSvg(
        pictureIn((letter, set) => colourOf(letter, venue, set)),
        { ...state, name },
      ),
      'image/svg+xml',
    );
  }

  async function remove(): Promise<void> {
    const now = Date.now();
    await book.change(entry, (old) => inBin(old, now));
    const said = await onceStored(t('entry.deleted', { name }));
    onClose();
    toast(said, { label: t('entry.undo'), run: () => book.change(entry, restored) });
  }

  async function restore(): Promise<void> {
    await book.change(entry, restored);
    await book.load();
    onClose();
  }

  return (
    <Sheet title={name} onClose={onClose}>
      <div class="pentomino-detail">
        {entry.original ? (
          <SideBySide book={book} pattern={entry.pattern} caption={name} earlier={entry.original} />
        ) : (
          <Picture book={book} pattern={entry.pattern} />
        )}
      </div>
      <p class="soft">{[originOf(entry), ...marksOf({ ...entry, source: 'play' })].join(' · ')}</p>
      <div class="pentomino-fields">
        <NumberField book={book} entry={opened} />
        <Field label={t('entry.note')}>
          <textarea
            rows={2}
            maxLength={LONGEST_NOTE}
            defaultValue={noteOf(opened)}
            onInput={(event) => writeNote(event.currentTarget.value)}
          />
        </Field>
      </div>
      <div class="pentomino-actions">
        <Button kind="primary" icon="play" href={hrefOf(pentomino.id, { board: writeBoard(pentomino, state) })}>
          {t('entry.open')}
        </Button>
        <Button icon="download" onClick={saveSvg}>
          {t('entry.svg')}
        </Button>
        {entry.formerNumbers.length > 0 && (
          <Button icon="close" onClick={() => book.change(entry, (old) => ({ ...old, formerNumbers: [] }))}>
            {t('entry.forget')}
          </Button>
        )}
        {entry.deleted === undefined ? (
          <Button icon="trash" onClick={remove}>
            {t('entry.delete')}
          </Button>
        ) : (
          <Button icon="undo" onClick={restore}>
            {t('entry.restore')}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
