import { t } from '../ui/messages/index.ts';
import type { AppView } from './view.ts';

export const presetName = ({ dealing }: AppView, preset: string): string =>
  dealing.label(`preset.${preset}`) || (dealing.presetName?.(preset) ?? preset);

export const settingName = ({ dealing }: AppView, key: string): string => dealing.label(`setting.${key}`, key);

export function choiceName({ dealing }: AppView, key: string, value: string): string {
  if (value === 'yes' || value === 'no') return t(value);
  return dealing.label(`choice.${key}.${value}`) || (dealing.choiceName?.(key, value) ?? value);
}
