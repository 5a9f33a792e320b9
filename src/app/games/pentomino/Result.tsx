import type { JSX } from 'preact';
import type { PentominoEvent, PentominoState } from '../../../games/pentomino/state.ts';
import type { Play } from '../../../play/play.ts';
import type { Ending } from '../../../play/view.ts';
import { Button } from '../../../ui/Button.tsx';
import type { PentominoPlay } from '../../../views/pentomino/hand.ts';
import { winTitle } from '../../../views/pentomino/view.ts';
import { toast } from '../../ui/toast.tsx';
import { announce, errorText } from '../../ui/venue.ts';
import { t } from './messages/index.ts';
import { type Book, bookOf, type Recorded } from './notebook/book.ts';
import { withFinding } from './notebook/entry.ts';
import { hrefOfBook } from './notebook/links.ts';
import { entriesOf, nameOf, originOf, SideBySide, wordVerdict } from './notebook/verdict.tsx';

/** Records the solution that a move of the player's has just completed. */
export function recordWin(play: Play<PentominoState, PentominoEvent>): void {
  if (play.status.peek() !== 'won') return;
  const state = play.state.peek();
  const book = bookOf(state);
  const source = play.record.peek().helped ? 'hint' : 'play';
  const recording = book.record(state.placed, (old, now) => withFinding(old, source, now));
  play.act((attempt) => attempt.noteRecorded(null));
  recording.then(
    (recorded) => {
      play.act((attempt) => attempt.noteRecorded(recorded));
      announce(Object.values(wordVerdict(book, recorded) ?? {}).join(' '));
    },
    (error: unknown) => toast(errorText(error)),
  );
}

/** What the notebook said of the full board on show, if it was played here. */
function recordedIn(play: PentominoPlay, book: Book): Recorded | undefined {
  const recorded = play.record.value.extra.recorded;
  return recorded?.pattern === book.patterns.write(play.state.value.placed) ? recorded : undefined;
}

function wordEnding(play: PentominoPlay, book: Book): Ending {
  const recorded = recordedIn(play, book);
  const verdict = recorded && wordVerdict(book, recorded);
  if (verdict) return verdict;
  if (play.record.value.extra.recorded === null) return { title: winTitle(play.state.value, play.venue) };
  const entry = book.contents.value?.byPattern.get(book.patterns.write(play.state.value.placed));
  return entry
    ? { title: nameOf(entry), detail: originOf(entry) }
    : { title: winTitle(play.state.value, play.venue), detail: t('outcome.not-recorded') };
}

export function ending(play: PentominoPlay): Ending {
  const book = bookOf(play.state.value);
  // The winning move asks before its solution is recorded, so one that the notebook has is a repeat.
  const isQuiet = book.contents.value?.byPattern.has(book.patterns.write(play.state.value.placed));
  return { ...wordEnding(play, book), isQuiet };
}

/** In the tray's place once the board is full: the earlier solution beside this one, or the way on. */
export function Result({ play }: { play: PentominoPlay }): JSX.Element {
  const book = bookOf(play.state.value);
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
        {play.record.value.origin.kind === 'opened' && (
          <Button icon="restart" href={hrefOfBook(book, '')}>
            {t('outcome.clear')}
          </Button>
        )}
      </div>
    </div>
  );
}
