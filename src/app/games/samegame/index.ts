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
  rules: async () => (await import('./Rules.tsx')).rulesOf(view),
  editor: async () => (await import('./editor.ts')).editorKit,
};
