import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { Size } from '../../../core/grid.ts';
import type { Level } from '../../../core/level.ts';
import { LIMITS } from '../../../core/limits.ts';
import { COMMON_SETTINGS, checkSettings, integerSetting, type SettingType } from '../../../core/settings.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { settingName } from '../../contract/labels.ts';
import type { AppView, EditorKit } from '../../contract/view.ts';
import { Field } from '../../ui/fields.tsx';
import { errorText } from '../../ui/venue.ts';
import { SettingField } from '../../widgets/SettingField.tsx';
import type { Change } from './Canvas.tsx';
import { resized, withSetting } from './edits.ts';
import { t } from './messages/index.ts';

interface FieldsProps {
  readonly view: AppView;
  readonly kit: EditorKit;
  readonly level: Level;
  readonly change: Change;
}

const SIDE = integerSetting(1, LIMITS.side);

/**
 * What is typed in a field. It reaches the level only when it is valid, and stays as typed (with its spaces, say)
 * until the level's value changes by other means. `commit` gives the value that the level will have, or throws.
 */
function useTyping(value: string, commit: (typed: string) => string): [string, (typed: string) => void, JSX.Element] {
  const [typing, setTyping] = useState<{ typed: string; over: string; error?: unknown }>();
  const current = typing?.over === value ? typing : undefined;
  function type(typed: string): void {
    try {
      setTyping({ typed, over: commit(typed) });
    } catch (error) {
      setTyping({ typed, over: value, error });
    }
  }
  const problem = (
    <p class="problem" aria-live="polite">
      {current?.error !== undefined && errorText(current.error)}
    </p>
  );
  return [current?.typed ?? value, type, problem];
}

function SideField({ kit, level, change, side }: FieldsProps & { side: keyof Size }): JSX.Element {
  const id = useId();
  const length = level[side];
  const resize = (to: number): void => change((old) => resized(old, kit, { ...old, [side]: to }));
  // On the way to “12” lies “1”, which must not cut the board: so a run of typing resizes the level as it began.
  const typedOver = useRef<{ level?: Level }>({});
  const [text, type, problem] = useTyping(String(length), (typed) => {
    if (typed.trim() === '') return String(length);
    const to = SIDE.parse(typed.trim());
    typedOver.current.level ??= level;
    const from = typedOver.current.level;
    change(() => resized(from, kit, { ...from, [side]: to }), typedOver.current);
    return String(to);
  });
  return (
    <div class="editor-side">
      <label for={id}>{t(side)}</label>
      <IconButton icon="minus" label={t(`${side}.less`)} disabled={length <= 1} onClick={() => resize(length - 1)} />
      <input
        id={id}
        name={side}
        value={text}
        inputMode="numeric"
        placeholder={String(length)}
        autoComplete="off"
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => {
          typedOver.current = {};
        }}
      />
      <IconButton
        icon="plus"
        label={t(`${side}.more`)}
        disabled={length >= LIMITS.side}
        onClick={() => resize(length + 1)}
      />
      {problem}
    </div>
  );
}

function Setting({ view, level, change, name, type }: FieldsProps & { name: string; type: SettingType }): JSX.Element {
  const value = level.settings.flatMap((setting) => (setting.key === name ? setting.value : [])).join('\n');
  const [text, onType, problem] = useTyping(value, (typed) => {
    const given = typed.split('\n').flatMap((line) => (line.trim() ? { key: name, value: line } : []));
    const values = checkSettings(given, view.game.format.settings).map((setting) => setting.value);
    change((old) => withSetting(old, name, values), type.choices ? undefined : name);
    return values.join('\n');
  });
  const onInput = (event: { currentTarget: { value: string } }): void => onType(event.currentTarget.value);
  const common = name === 'name' || name === 'seed' ? name : undefined;
  return (
    <div class={type.repeats || name === 'name' ? 'editor-wide' : ''}>
      {common ? (
        <Field label={t(common)}>
          <input name={name} value={text} autoComplete="off" onInput={onInput} />
        </Field>
      ) : type.repeats ? (
        <Field label={t('one-a-line', { setting: settingName(view, name) })}>
          <textarea name={name} value={text} rows={2} spellcheck={false} autoCapitalize="off" onInput={onInput} />
        </Field>
      ) : (
        <SettingField view={view} name={name} type={type} value={text} onChange={onType} />
      )}
      {problem}
    </div>
  );
}

/** The level's name and size. */
export function MainFields(props: FieldsProps): JSX.Element {
  return (
    <>
      <Setting {...props} name="name" type={COMMON_SETTINGS.name} />
      <SideField {...props} side="width" />
      <SideField {...props} side="height" />
    </>
  );
}

/** A field for each of the game's own settings, and for the seed. */
export function SettingFields(props: FieldsProps): JSX.Element {
  const types = { ...props.view.game.format.settings, seed: COMMON_SETTINGS.seed };
  return (
    <>
      {Object.entries(types).map(([name, type]) => (
        <Setting key={name} {...props} name={name} type={type} />
      ))}
    </>
  );
}
