import './pentomino.css';
import { pentomino } from '../../../games/pentomino/index.ts';
import type { PentominoEvent, PentominoState } from '../../../games/pentomino/state.ts';
import type { GameView } from '../../play/view.ts';
import { hintOptions, showHint } from './hints.ts';
import { keyList } from './keys.ts';
import { look } from './look.ts';
import { presetName, t } from './messages/index.ts';
import { stats } from './outlook.ts';
import { outcome, recordWin } from './Result.tsx';
import { Table } from './Table.tsx';
import { Options, Tools } from './tools.tsx';

const SETTINGS = ['size', 'given', 'pieces', 'piece', 'flip', 'copy', 'board', 'winnable'] as const;

/** A collector starts from an empty board, so here a deal has pieces on it only when they are asked for. */
const game: typeof pentomino = {
  ...pentomino,
  presets: Object.fromEntries(
    Object.entries(pentomino.presets).map(([name, preset]) => [name, { ...preset, given: 0 }]),
  ),
  deal: (request) => pentomino.deal({ ...request, settings: { given: 0, ...request?.settings } }),
};

export const view: GameView<PentominoState, PentominoEvent> = {
  ...look,
  game,
  Table,
  Tools,
  Options,
  stats,
  teach: () => ({ text: t('teach') }),
  announce(events, _, after) {
    const { type, letter } = events[events.length - 1];
    const count = after.outline.filter(Boolean).length - after.placed.flatMap(({ cells }) => cells).length;
    return `${t(`said.${type}`, { letter })} ${t('said.left', { count })}`;
  },
  outcome,
  afterMove: recordWin,
  showHint,
  hintOptions,
  hasLight: true,
  presetName,
  customSettings: ['size', 'given', 'pieces', 'flip'],
  settingName(key, value) {
    const known = SETTINGS.find((setting) => setting === key);
    return value === undefined ? (known ? t(`setting.${known}`) : key) : presetName(value);
  },
  keys: keyList,
  course: async () => (await import('./course.ts')).course,
  daily: async (date) => (await import('../../../games/pentomino/daily.ts')).dailyDeal(date),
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
  },
};
