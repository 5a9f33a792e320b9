import { isWideScreen } from '../../shell/preferences.ts';
import './link.css';
import { indexOf, readPair } from '../../../core/grid.ts';
import { type Gravity, type LinkEvent, type LinkState, link } from '../../../games/link/index.ts';
import { isShuffle, mayShuffle } from '../../../games/link/rules.ts';
import { tileCells } from '../../../games/link/state.ts';
import { wordCode } from '../../i18n/catalogue.ts';
import { formatClock } from '../../i18n/format.ts';
import type { GameView } from '../../play/view.ts';
import { JOURNEY_HINTS, starTimes } from './journey/goals.ts';
import { kindName, look } from './look.ts';
import { t } from './messages/index.ts';
import { countOpen, stats } from './stats.tsx';
import { Table } from './Table.tsx';
import { type LinkPlay, Tools } from './tools.tsx';

function outcome(play: LinkPlay): { title: string; detail?: string } {
  const state = play.state.value;
  if (play.status.value === 'won') {
    const { stars = 3 } = play;
    if (stars === 3) return { title: t('end.won') };
    const time = formatClock(starTimes(play)[stars - 1]);
    return { title: t('end.won'), detail: t(stars === 1 ? 'end.two-stars' : 'end.three-stars', { time }) };
  }
  if (state.timeLeft === 0)
    return { title: t('end.time'), detail: t('end.left', { count: tileCells(state.cells).length }) };
  return { title: t('end.stuck'), detail: t(mayShuffle(state) ? 'end.shuffle' : 'end.undo') };
}

export const view: GameView<LinkState, LinkEvent> = {
  ...look,
  game: link,
  Table,
  Tools,
  stats,
  outcome,
  hasLight: true,

  // The example comes from the winning line, since any other pair might lose the game.
  teach: (state, [move] = []) => ({ text: t('teach'), cells: move ? readPair(state, move) : undefined }),
  announce([event], _before, after) {
    const count = countOpen(after);
    if (event?.type !== 'removed') return t('said.shuffled', { count });
    return t('said.pair', { name: kindName(event.kind), points: event.points, count });
  },
  showHint({ kind, moves: [move], note }, state) {
    if (!move) {
      const cause = note ? t('hint.cut-off', { name: kindName(Number(note.params?.kind)) }) : t('hint.lost');
      return { text: `${cause} ${t(mayShuffle(state) ? 'end.shuffle' : 'end.undo')}` };
    }
    if (isShuffle(move)) return { text: t('hint.shuffle') };
    const cells = readPair(state, move);
    const [from, to] = cells.map(({ x, y }) => t('place', { row: y + 1, column: x + 1 }));
    const name = kindName(state.cells[indexOf(state, cells[0])]);
    return { cells, text: t(kind === 'winning' ? 'hint.winning' : 'hint.guessed', { name }), spoken: `${from}; ${to}` };
  },
  hintLimit: (play) => play.onCourse && JOURNEY_HINTS,

  defaultPreset: () => (isWideScreen() ? 'medium' : 'phone'),
  presetName(preset) {
    const { size, difficulty = 'medium', gravity } = link.presets[preset];
    return `${String(size).replace('x', '×')} · ${gravity ? t('link.gravity') : wordCode(`link.difficulty.${difficulty}`)}`;
  },
  customSettings: ['size', 'difficulty', 'gravity', 'shape', 'stones', 'kinds', 'margin', 'shuffles', 'time'],
  settingName(key, value) {
    if (key === 'gravity' && value)
      return t(`slides.${value as Gravity}`).replace(/^./, (first) => first.toUpperCase());
    return wordCode(value ? `link.${key}.${value}` : `link.${key}`) ?? value ?? key;
  },
  keys: () => [
    ['Esc', t('key.escape')],
    ['F', t('key.kind')],
    ['S', t('tool.shuffle')],
  ],

  course: async () => (await import('./journey/course.ts')).course,
  daily: async (date) => (await import('../../../games/link/daily.ts')).dailyDeal(date),
  rules: async () => (await import('./rules/Rules.tsx')).rulesFor(view),
  editor: async () => (await import('./editor.ts')).editorKit,
};
