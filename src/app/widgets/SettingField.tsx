import type { JSX } from 'preact';
import type { SettingType } from '../../core/settings.ts';
import { choiceName, settingName } from '../contract/labels.ts';
import type { AppView } from '../contract/view.ts';
import { Field } from '../ui/fields.tsx';
import { t } from './messages/index.ts';

export interface SettingFieldProps {
  readonly view: AppView;
  readonly name: string;
  readonly type: SettingType;
  /** Empty for the default. */
  readonly value: string;
  /** The id of the message that says what is wrong with its value, if anything is. */
  readonly faultId?: string;
  onChange(value: string): void;
}

/** The input for one of a game's settings. */
export function SettingField({ view, name, type, value, faultId, onChange }: SettingFieldProps): JSX.Element {
  const shared = { name, value, 'aria-invalid': faultId ? true : undefined, 'aria-describedby': faultId };
  return (
    <Field label={settingName(view, name)}>
      {type.choices ? (
        <select {...shared} onChange={(event) => onChange(event.currentTarget.value)}>
          <option value="">{t('setting.default')}</option>
          {type.choices.map((choice) => (
            <option key={choice} value={choice}>
              {choiceName(view, name, choice)}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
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
