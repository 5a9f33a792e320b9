import type { JSX } from 'preact';
import { writeBoard } from '../../../core/game.ts';
import { pentomino } from '../../../games/pentomino/index.ts';
import { announce } from '../../feedback/announce.ts';
import { errorText } from '../../i18n/catalogue.ts';
import { hrefOf } from '../../shell/route.ts';
import { Button } from '../../ui/Button.tsx';
import { toast } from '../../ui/toast.tsx';
import type { PentominoPlay } from './hand.ts';
import { t } from './messages/index.ts';
import { type Book, bookOf, type Recorded } from './notebook/book.ts';
import { entriesOf, nameOf, originOf, SideBySide, wordVerdict } from './notebook/verdict.tsx';

/** The route of one of a notebook's pages or, for `''`, of play on its empty board. */
export const hrefOfBook = ({ board }: Book, page = 'notebook'): string =>
  hrefOf(page ? `${pentomino.id}/${page}` : pentomino.id, { board: writeBoard(pentomino, board) });

/** Records the solution that a move of the player's has just completed. */
export function recordWin(play: PentominoPlay): void {
  if (play.status.peek() !== 'won') return;
  const state = play.state.peek();
  const book = bookOf(state);
  const { helped, extra } = play.saved.peek();
  const recording = book.record({ solution: state.placed }, helped ? 'hint' : 'play');
  play.keep({ extra: { ...extra, recorded: null } });
  recording.then(
    (recorded) => {
      play.keep({ extra: { ...play.saved.peek().extra, recorded } });
      announce(Object.values(wordVerdict(book, recorded) ?? {}).join(' '));
    },
    (error: unknown) => toast(errorText(error)),
  );
}

/** What the notebook said of the full board on show, if it was played here. */
function recordedIn(play: PentominoPlay, book: Book): Recorded | undefined {
  const recorded = play.saved.value.extra.recorded as Recorded | null | undefined;
  return recorded?.pattern === book.patterns.write(play.state.value.placed) ? recorded : undefined;
}

export function outcome(play: PentominoPlay): { title: string; detail?: string } {
  const book = bookOf(play.state.value);
  const recorded = recordedIn(play, book);
  const verdict = recorded && wordVerdict(book, recorded);
  if (verdict) return verdict;
  if (play.saved.value.extra.recorded === null) return { title: t('outcome.full') };
  const entry = book.contents.value?.byPattern.get(book.patterns.write(play.state.value.placed));
  return entry
    ? { title: nameOf(entry), detail: originOf(entry) }
    : { title: t('outcome.full'), detail: t('outcome.not-recorded') };
}

/** In the tray's place once the board is full: the earlier solution beside this one, or the way on. */
export function Result({ play, book }: { play: PentominoPlay; book: Book }): JSX.Element {
  const recorded = recordedIn(play, book);
  const earlier = recorded && entriesOf(book, recorded)?.earlier;
  return (
    <div class="pentomino-result" data-verdict={recorded?.kind}>
      {recorded && earlier ? (
        <SideBySide book={book} pattern={recorded.pattern} caption={t('verdict.this-one')} earlier={earlier} />
      ) : (
        <p class="soft">{t('outcome.go-on')}</p>
      )}
      <div class={earlier ? 'row optional' : 'row'}>
        <Button icon="book" href={hrefOfBook(book)}>
          {t('notebook')}
        </Button>
        {play.saved.value.origin.kind === 'link' && (
          <Button icon="restart" href={hrefOfBook(book, '')}>
            {t('outcome.clear')}
          </Button>
        )}
      </div>
    </div>
  );
}
