import type { LoopsEvent, LoopsState } from '../../../games/loops/index.ts';
import { loops } from '../../../games/loops/index.ts';
import { view } from '../../../views/loops/view.ts';
import type { AppView } from '../../contract/view.ts';
import { t } from './messages/index.ts';

function presetName(preset: string): string {
  const { mode, size, walls, wrap } = loops.presets[preset];
  const kind = mode === 'puzzle' ? 'puzzle' : walls ? 'walls' : wrap ? 'wrap' : 'plain';
  return t(`sized.${kind}`, { size: String(size).replace('x', '×') });
}

export const appView: AppView<LoopsState, LoopsEvent> = {
  ...view,
  keys: () => [['Shift + ← ↑ → ↓, W A S D', t('keys.shift')]],
  dealing: {
    label: t.label,
    ways: async () => (await import('./ways.ts')).ways,
    customSettings: ['mode', 'size', 'scramble', 'walls', 'wrap', 'time', 'moves', 'pops'],
    presetName,
  },
  course: async () => (await import('./course.ts')).course,
  rules: async () => (await import('./Rules.tsx')).rulesOf(view),
  editor: async () => (await import('./editor.ts')).editorKit,
};
