import type { JSX } from 'preact';
import type { SettingType } from '../../core/settings.ts';
import { t } from '../shell/messages/index.ts';
import { Field } from '../ui/fields.tsx';
import type { GameView } from './view.ts';

export interface SettingFieldProps {
  readonly view: GameView;
  readonly name: string;
  readonly type: SettingType;
  /** Empty for the default. */
  readonly value: string;
  onChange(value: string): void;
}

/** The input for one of a game's settings. */
export function SettingField({ view, name, type, value, onChange }: SettingFieldProps): JSX.Element {
  const choiceName = (choice: string): string =>
    choice === 'yes' || choice === 'no' ? t(choice) : view.settingName(name, choice);
  return (
    <Field label={view.settingName(name)}>
      {type.choices ? (
        <select name={name} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          <option value="">{t('setting.default')}</option>
          {type.choices.map((choice) => (
            <option key={choice} value={choice}>
              {choiceName(choice)}
            </option>
          ))}
        </select>
      ) : (
        <input
          name={name}
          value={value}
          placeholder={t('setting.default')}
          inputMode={type.range && name !== 'size' ? 'decimal' : 'text'}
          autoCapitalize="off"
          autoComplete="off"
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
