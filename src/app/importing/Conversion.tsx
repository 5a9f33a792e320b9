import './choices.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { unlessRefused } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';

import { writeLevel } from '../../core/text/write.ts';
import { findBoards } from '../../import/boards.ts';
import { Button } from '../../ui/Button.tsx';
import { readsAs } from './drafts.ts';
import { t } from './messages/index.ts';
import { notesText } from './open.ts';

const PAUSE_MS = 400;

interface Offer {
  readonly text: string;
  words(): string;
  /** The text as board text, unless it holds several boards. */
  readonly board?: string;
}

function offerFor(game: Game, text: string): Offer | undefined {
  const boards = findBoards(game, text);
  if (boards.length > 1) return { text, words: () => t('several-typed', { count: boards.length }) };
  const { level, notes } = boards[0]();
  const board = writeLevel(game.format, level);
  return readsAs(game, text, board) ? undefined : { text, board, words: () => `${t('foreign')} ${notesText(notes)}` };
}

/** Speaks up where the importer reads an editor's text otherwise than the editor does, and offers its reading. */
export function Conversion(props: { game: Game; text: string; onConvert(board: string): void }): JSX.Element | null {
  const { game, text, onConvert } = props;
  const [offer, setOffer] = useState<Offer>();
  useEffect(() => {
    const timer = setTimeout(() => setOffer(unlessRefused(() => offerFor(game, text))), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [game, text]);
  if (offer?.text !== text) return null;
  const { board } = offer;
  return (
    <div class="row conversion">
      <p role="status">{offer.words()}</p>
      {board && (
        <Button data-action="convert" onClick={() => onConvert(board)}>
          {t('convert')}
        </Button>
      )}
    </div>
  );
}
