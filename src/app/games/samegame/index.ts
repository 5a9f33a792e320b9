import type { SameGameEvent, SameGameState } from '../../../games/samegame/index.ts';
import { view } from '../../../views/samegame/view.ts';
import type { AppView } from '../../contract/view.ts';
import { isWideScreen } from '../../ui/preferences.ts';
import { t } from './messages/index.ts';
import { Options } from './Options.tsx';

const FORMULAS: Readonly<Record<string, string>> = {
  'n-2': '(n−2)²',
  'n-1': '(n−1)²',
  'n(n-1)': 'n(n−1)',
  'n^2': 'n²',
};

export const appView: AppView<SameGameState, SameGameEvent> = {
  ...view,
  Options,
  keys: () => [['N', t('key.next')]],
  dealing: {
    label: t.label,
    ways: async () => (await import('./ways.ts')).ways,
    customSettings: ['size', 'colours', 'winnable', 'group', 'scoring', 'bonus', 'penalty'],
    defaultPreset: () => (isWideScreen() ? 'medium' : 'phone'),
    choiceName: (key, value) => (key === 'scoring' ? FORMULAS[value] : undefined),
  },
  course: async () => (await import('./course.ts')).course,
  levelsForArt: async (kinds) =>
    ['5x5', '6x6', '6x7', '7x8', '8x9', '8x10', '9x10', '9x11'].map((size, seed) =>
      view.game.deal({ settings: { size, colours: Math.min(Math.max(kinds, 3), 3 + seed) }, seed }),
    ),
  rules: async () => (await import('./Rules.tsx')).rulesOf(view),
  editor: async () => (await import('./editor.ts')).editorKit,
};
