import { ONE_SIDED } from '../../../games/pentomino/named-sets.ts';
import { t } from './messages/index.ts';

const TOY_NAMES: Readonly<Record<string, string>> = { kanoodle: 'Kanoodle, Lonpos', 'iq-puzzler': 'IQ Puzzler Pro' };

/** The name of a value of `set`. */
export function setName(set: string): string {
  const name = t.label(`set.${set.replace(ONE_SIDED, '')}`, TOY_NAMES[set] ?? set);
  return set.startsWith(ONE_SIDED) ? t('set.one-sided', { set: name }) : name;
}

export function presetName(preset: string): string {
  if (preset === 'henry' || preset === '8x8' || preset === 'calendar') return t(`preset.${preset}`);
  return preset.startsWith('triple-')
    ? t('preset.triple', { letter: preset.slice(-1).toUpperCase() })
    : (TOY_NAMES[preset] ?? preset.replace('x', '×'));
}
