import './pentomino.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { deviceClock } from '../../../attempt/clock.ts';
import { nameOfDay, readCalendar } from '../../../games/pentomino/calendar-labels.ts';
import { hasOwnColours } from '../../../games/pentomino/drawing.ts';
import { pentomino } from '../../../games/pentomino/index.ts';
import type { PentominoEvent, PentominoState } from '../../../games/pentomino/state.ts';
import type { HintWishes } from '../../../play/view.ts';
import type { PentominoPlay } from '../../../views/pentomino/hand.ts';
import { Table } from '../../../views/pentomino/Table.tsx';
import { view } from '../../../views/pentomino/view.ts';
import type { AppView } from '../../contract/view.ts';
import { locale } from '../../ui/venue.ts';
import { ColourPicker } from './ColourPicker.tsx';
import { t } from './messages/index.ts';
import { presetName, setName } from './names.ts';
import { bookOf } from './notebook/book.ts';
import { followOutlook, stats } from './outlook.ts';
import { ending, Result, recordWin } from './Result.tsx';

// In the app, Pentominoes is played with the notebook at hand.

/** A collector starts from an empty board, so here a deal has pieces on it only when they are asked for. The calendar is today's. */
const game: typeof pentomino = {
  ...pentomino,
  presets: Object.fromEntries(
    Object.entries(pentomino.presets).map(([name, preset]) => [name, { ...preset, given: 0 }]),
  ),
  deal(request) {
    const date = request?.preset === 'calendar' ? deviceClock.day(Date.now()) : undefined;
    return pentomino.deal({ ...request, settings: { given: 0, date, ...request?.settings } });
  },
};

/** A level with one answer, or of a pack, is solved, not collected, and counts of the solutions ahead would give it away. */
function hasOneAnswer(play: PentominoPlay): boolean {
  const { origin } = play.record.peek();
  return origin.kind === 'course' && (origin.pack !== undefined || origin.level.startsWith('one-'));
}

function TableWithNotebook({ play }: { play: PentominoPlay }): JSX.Element {
  const isCollected = !hasOneAnswer(play);
  useEffect(() => (isCollected ? bookOf(play.state.peek()).follow() : undefined), [play]);
  useEffect(() => (isCollected ? followOutlook(play) : undefined), [play]);
  return <Table play={play} whenFull={isCollected ? <Result play={play} /> : undefined} />;
}

const Options = ({ play }: { play: PentominoPlay }): JSX.Element | null =>
  hasOwnColours(play.state.value.set) ? null : <ColourPicker pieces={play.state.value.pieces} />;

async function wishesForNew(play: PentominoPlay): Promise<HintWishes> {
  // A puzzle is to be completed as it was set, whether or not its solution is new.
  if (play.record.peek().origin.kind === 'daily' || hasOneAnswer(play)) return {};
  const book = bookOf(play.state.peek());
  const { byPattern } = book.contents.peek() ?? (await book.load());
  return { extra: { known: [...byPattern.keys()] } };
}

export const appView: AppView<PentominoState, PentominoEvent> = {
  ...view,
  game,
  controls: { ...view.controls, Table: TableWithNotebook },
  Options,
  keys: () => [
    ['F I L N P T U V W X Y Z', t('keys.take')],
    ['R', t('keys.turn')],
    ['Shift+R', t('keys.turn-back')],
    ['E', t('keys.flip')],
    ['Enter', t('keys.put')],
    ['Delete', t('keys.lift')],
    ['Esc', t('keys.release')],
  ],
  words: {
    ...view.words,
    stats: (play) => (hasOneAnswer(play) ? view.words.stats(play) : stats(play)),
    ending: (play) => (hasOneAnswer(play) ? view.words.ending(play) : ending(play)),
  },
  coaching: { ...view.coaching, hintWishes: wishesForNew },
  afterMove(play) {
    if (!hasOneAnswer(play)) recordWin(play);
  },
  dealing: {
    label: t.label,
    customSettings: ['size', 'given', 'set', 'copies', 'pieces', 'flip', 'rotate', 'gaps'],
    presetName,
    ways: async () => (await import('./ways.ts')).ways,
    choiceName: (key, value) => (key === 'set' ? setName(value) : presetName(value)),
  },
  boardTitle(start) {
    const calendar = readCalendar(start);
    return calendar && `${presetName('calendar')} · ${nameOfDay(locale(), calendar.date)}`;
  },
  measure: () => 'ms',
  endFigures: (play) => play.view.words.stats(play).filter(({ label }) => label === t('stat.found')),
  course: async () => (await import('./course.ts')).course,
  async rules() {
    const { Rules } = await import('./Rules.tsx');
    return () => Rules({ view });
  },
  editor: async () => (await import('./editor.tsx')).editorKit,
  pages: {
    notebook: {
      icon: 'book',
      title: () => t('notebook'),
      load: async () => (await import('./notebook/NotebookPage.tsx')).NotebookPage,
    },
    paper: {
      icon: { path: 'M6 3h9l4 4v14H6zM10 11h5M10 15h5M14 3v5h5' },
      title: () => t('paper'),
      load: async () => (await import('./notebook/PaperPage.tsx')).PaperPage,
    },
    calendar: {
      icon: { path: 'M4 4h12v6h4v7H10v3H4zM9 11h3v3H9z' },
      title: () => t('calendar'),
      load: async () => (await import('./TodaysCalendar.tsx')).TodaysCalendar,
    },
    print: {
      icon: 'print',
      isTool: true,
      title: () => t('print'),
      load: async () => (await import('./worksheet/WorksheetPage.tsx')).WorksheetPage,
    },
  },
};
