import './choices.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { unlessRefused } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { writeLevel } from '../../core/text/write.ts';
import { findReadings } from '../../import/boards.ts';
import type { Likely } from '../../import/reading.ts';
import { Button } from '../../ui/Button.tsx';
import type { AppView } from '../contract/view.ts';
import { Readings } from './Choices.tsx';
import { readsAs } from './drafts.ts';
import { t } from './messages/index.ts';
import { notesText } from './open.ts';

const PAUSE_MS = 400;

interface Offer {
  readonly text: string;
  words?(): string;
  /** The text as board text, unless it holds several boards. */
  readonly board?: string;
  /** What the text may mean, if that is more than one board. */
  readonly read?: () => Likely[];
}

function offerFor(game: Game, text: string): Offer | undefined {
  const boards = findReadings(game, text);
  if (boards.length > 1) return { text, words: () => t('several-typed', { count: boards.length }) };
  const readings = boards[0]();
  if (readings.length > 1) return { text, read: () => readings };
  const [{ level, notes }] = readings;
  const board = writeLevel(game.format, level);
  return readsAs(game, text, board) ? undefined : { text, board, words: () => `${t('foreign')} ${notesText(notes)}` };
}

/** Speaks up where the importer reads an editor's text otherwise than the editor does, and offers its readings. */
export function Conversion(props: { view: AppView; text: string; onConvert(board: string): void }): JSX.Element | null {
  const { view, text, onConvert } = props;
  const { game } = view;
  const [offer, setOffer] = useState<Offer>();
  useEffect(() => {
    const timer = setTimeout(() => setOffer(unlessRefused(() => offerFor(game, text))), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [game, text]);
  if (offer?.text !== text) return null;
  const { board, read } = offer;
  if (read) {
    return (
      <div class="stack conversion">
        <Readings view={view} boards={[read]} onChoose={({ level }) => onConvert(writeLevel(game.format, level))} />
      </div>
    );
  }
  return (
    <div class="row conversion">
      <p role="status">{offer.words?.()}</p>
      {board && (
        <Button data-action="convert" onClick={() => onConvert(board)}>
          {t('convert')}
        </Button>
      )}
    </div>
  );
}
