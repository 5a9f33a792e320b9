import type { LinkEvent, LinkState } from '../../../games/link/index.ts';
import { type Gravity, link } from '../../../games/link/index.ts';
import { formatClock } from '../../../ui/i18n/clock.ts';
import { view } from '../../../views/link/view.ts';
import type { AppView } from '../../contract/view.ts';
import { isWideScreen } from '../../ui/preferences.ts';
import { t } from './messages/index.ts';

const { label } = t;

export const appView: AppView<LinkState, LinkEvent> = {
  ...view,
  keys: () => [
    ['Esc', t('key.escape')],
    ['F', t('key.kind')],
    ['S', t('tool.shuffle')],
  ],
  dealing: {
    label,
    ways: async () => (await import('./ways.ts')).ways,
    customSettings: ['size', 'difficulty', 'gravity', 'shape', 'stones', 'kinds', 'margin', 'shuffles', 'time'],
    defaultPreset: () => (isWideScreen() ? 'medium' : 'phone'),
    presetName(preset) {
      const { size, difficulty = 'medium', gravity } = link.presets[preset];
      return `${String(size).replace('x', '×')} · ${label(gravity ? 'setting.gravity' : `choice.difficulty.${difficulty}`)}`;
    },
    choiceName: (key, value) =>
      key === 'gravity' ? t(`slides.${value as Gravity}`).replace(/^./, (first) => first.toUpperCase()) : undefined,
  },
  measure: ({ timeLeft }) => (timeLeft === undefined ? 'ms' : 'score'),
  endFigures: ({ attempt }) =>
    attempt.isTimed ? [{ label: t('stat.time-left'), value: formatClock(attempt.timeLeft) }] : [],
  course: async () => (await import('./course.ts')).course,
  levelsForArt: async (kinds) =>
    ['4x4', '4x5', '5x6', '6x6', '6x7', '6x8', '7x8', '7x10'].map((size, seed) => {
      const [width, height] = size.split('x').map(Number);
      const settings = { size, kinds: Math.min(Math.max(kinds, 4), (width * height) / 2) };
      return link.deal({ settings: { ...settings, difficulty: seed < 4 ? 'easy' : 'medium' }, seed });
    }),
  rules: async () => (await import('./rules/Rules.tsx')).rulesFor(view),
  editor: async () => (await import('./editor.ts')).editorKit,
};
