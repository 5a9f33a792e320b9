import type { JSX } from 'preact';
import { writeGrids } from '../../../../games/pentomino/notebook/grids.ts';
import { henrysBoard, writeHenryXml } from '../../../../games/pentomino/notebook/xml.ts';
import { Patterns } from '../../../../games/pentomino/pattern.ts';
import { Button } from '../../../../ui/Button.tsx';
import { downloadText } from '../../../storage/files.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import type { Book } from './book.ts';
import { captionsOf } from './captions.ts';
import { t } from './messages/index.ts';
import { HENRYS_ID } from './names.ts';
import { byNumber } from './selection.ts';

export function ExportSheet({ book, onClose }: { book: Book; onClose(): void }): JSX.Element {
  const kept = byNumber(book.contents.value?.kept ?? []);

  function saveXml(): void {
    // The board on show may be turned or padded.
    const upright = new Patterns(henrysBoard);
    downloadText(
      'henry-solutions.xml',
      writeHenryXml(kept.map(({ pattern }) => upright.read(pattern))),
      'application/xml',
    );
  }

  function saveGrids(): void {
    const entries = kept.flatMap((entry) =>
      captionsOf(entry).map((caption) => ({ ...caption, solution: book.stateOf(entry.pattern).placed })),
    );
    for (const [at, text] of writeGrids(book.board, entries).entries()) {
      downloadText(`pentomino-solutions${at > 0 ? `-${at + 1}` : ''}.txt`, text, 'text/plain');
    }
  }

  return (
    <Sheet title={t('export')} onClose={onClose}>
      {book.id === HENRYS_ID && (
        <>
          <Button icon="download" data-action="save-xml" onClick={saveXml}>
            {t('export.xml')}
          </Button>
          <p class="soft">{t('export.xml-about')}</p>
        </>
      )}
      <Button icon="download" data-action="save-grids" onClick={saveGrids}>
        {t('export.grids')}
      </Button>
      <p class="soft">{t('export.grids-about')}</p>
      <Button icon="settings" href="#/settings">
        {t('export.backup')}
      </Button>
      <p class="soft">{t('export.backup-about')}</p>
    </Sheet>
  );
}
