import type { Match3Event, Match3State } from '../../../games/match3/index.ts';
import { wordCode } from '../../../ui/i18n/catalogue.ts';
import { view } from '../../../views/match3/view.ts';
import { label } from '../../../views/match3/words.ts';
import type { AppView } from '../../contract/view.ts';
import { boosted } from './boosted.tsx';

export const appView: AppView<Match3State, Match3Event> = {
  ...view,
  ...boosted,
  dealing: {
    // The settings that only the editor offers are named in its own catalogue.
    label: (key, fallback) => wordCode(`match3.${key}`) ?? label(key, fallback),
    ways: async () => (await import('./ways.ts')).ways,
    customSettings: ['size', 'colours', 'biscuits', 'moves', 'time'],
  },
  course: async (reaching) => (await import('./course.ts')).loadCourse(reaching),
  rules: async () => (await import('./Rules.tsx')).rulesOf(view),
  editor: async () => (await import('./editor.ts')).editorKit,
};
