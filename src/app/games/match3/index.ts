import type { Match3Event, Match3State } from '../../../games/match3/index.ts';
import { view } from '../../../views/match3/view.ts';
import type { AppView } from '../../contract/view.ts';
import { boosted } from './boosted.tsx';
import { t } from './messages/index.ts';
import { Options } from './Options.tsx';

export const appView: AppView<Match3State, Match3Event> = {
  ...view,
  ...boosted,
  Options,
  keys: () => [
    ['Shift + ←↑↓→', t('key.swap')],
    ['Esc', t('key.drop')],
  ],
  dealing: {
    label: t.label,
    ways: async () => (await import('./ways.ts')).ways,
    customSettings: ['size', 'colours', 'biscuits', 'moves', 'time'],
  },
  course: async (reaching) => (await import('./course.ts')).loadCourse(reaching),
  levelsForArt: async () => (await import('./course.ts')).firstLevels(),
  rules: async () => (await import('./Rules.tsx')).rulesOf(view),
  editor: async () => (await import('./editor.ts')).editorKit,
};
