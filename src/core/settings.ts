import { checkHas, checkList, checkNumber, checkText } from './arguments.ts';
import { coreError } from './core-errors.ts';
import { TileboxError } from './errors.ts';
import type { Size } from './grid.ts';
import { LIMITS } from './limits.ts';
import { type Setting, withoutPadding } from './text/lines.ts';

export type { Setting };

/** What a setting accepts. */
export interface SettingType<Value = unknown> {
  /** Reads a value, or throws a `TileboxError` that says what was expected. */
  parse(text: string): Value;
  /** Every allowed value, where there are few. */
  readonly choices?: readonly string[];
  /** The least and greatest value of a number. */
  readonly range?: readonly [number, number];
  /** Whether the setting may stand on several lines. */
  readonly repeats?: boolean;
  /** Whether letter case is kept; otherwise values are read in lower case. */
  readonly keepsCase?: boolean;
}

/** Setting types by key. */
export type SettingTypes = Readonly<Record<string, SettingType>>;

/** Setting values by key, as a program gives them. A list stands for repeated lines; `undefined` for none. */
export type SettingValues = Readonly<Record<string, string | number | readonly string[] | undefined>>;

/** A setting that is one of a few words. */
export function choiceSetting<const Word extends string>(choices: readonly Word[]): SettingType<Word> {
  checkList('the choices', choices);
  return {
    choices,
    parse(text) {
      const word = choices.find((choice) => choice === text);
      if (word === undefined) throw coreError('setting.bad-choice', { found: text, expected: choices.join(', ') });
      return word;
    },
  };
}

/** A setting that is a whole number from `min` to `max`. */
export function integerSetting(min: number, max: number): SettingType<number> {
  checkNumber('the least value', min);
  checkNumber('the greatest value', max);
  return {
    range: [min, max],
    parse(text) {
      const value = /^[+-]?\d+$/.test(text) ? Number(text) + 0 : Number.NaN;
      if (!(value >= min && value <= max)) throw coreError('setting.bad-integer', { found: text, min, max });
      return value;
    },
  };
}

const YES_OR_NO = ['yes', 'no'] as const;

/** A setting that is `yes` or `no`. */
export const yesNoSetting: SettingType<boolean> = {
  choices: YES_OR_NO,
  parse: (text) => choiceSetting(YES_OR_NO).parse(text) === 'yes',
};

const MOST_SECONDS = 86_400;

/** A time in seconds, read as whole milliseconds. Write it back as `ms / 1000`. */
export const secondsSetting: SettingType<number> = {
  range: [0, MOST_SECONDS],
  parse(text) {
    if (!/^\d+(\.\d{1,3})?$/.test(text) || Number(text) > MOST_SECONDS) {
      throw coreError('setting.bad-seconds', { found: text, max: MOST_SECONDS });
    }
    return Math.round(Number(text) * 1000);
  },
};

/** `WxH`, each side from `min` to `max`. */
export function sizeSetting(min: number, max: number = LIMITS.side): SettingType<Size> {
  checkNumber('the least side', min);
  checkNumber('the greatest side', max);
  return {
    range: [min, max],
    parse(text) {
      const [width, height] = (/^(\d+) ?[x×] ?(\d+)$/.exec(text) ?? []).slice(1).map(Number);
      if (![width, height].every((side) => side >= min && side <= max)) {
        throw coreError('setting.bad-size', { found: text, min, max });
      }
      return { width, height };
    },
  };
}

function textSetting(limit: number, keepsCase: boolean): SettingType<string> {
  return {
    keepsCase,
    parse(text) {
      if (text.length > limit) throw coreError('setting.too-long', { limit });
      return text;
    },
  };
}

/** The settings that every game takes, besides `game`. */
export const COMMON_SETTINGS = {
  name: textSetting(LIMITS.name, true),
  seed: textSetting(LIMITS.name, false),
  score: integerSetting(-1e15, 1e15),
} satisfies SettingTypes;

const DESIGNER_SETTING: SettingType = { ...textSetting(LIMITS.designerValue, true), repeats: true };

/** Whether a key names a designer's own data, which the rules ignore. */
export const isDesignerKey = (key: string): boolean => /^x-[\w-]+$/.test(key);

function parseSetting<Value>(setting: Setting, type: SettingType<Value>): Value {
  try {
    return type.parse(setting.value);
  } catch (error) {
    throw error instanceof TileboxError ? error.at(setting.place) : error;
  }
}

/** Every value of a repeating setting, in order. */
export function settingValues<Value>(settings: readonly Setting[], key: string, type: SettingType<Value>): Value[] {
  return settings.filter((setting) => setting?.key === key).map((setting) => parseSetting(setting, type));
}

/** The value of a setting, or `undefined` where it is missing. */
export function settingValue<Value>(
  settings: readonly Setting[],
  key: string,
  type: SettingType<Value>,
): Value | undefined {
  checkList('the settings', settings);
  checkText('the key', key);
  checkHas('the type', 'a SettingType', type, 'parse');
  return settingValues(settings, key, type)[0];
}

/** Lists setting values as lines. */
export function listSettings(values: SettingValues): Setting[] {
  const settings: Setting[] = [];
  for (const key of Object.keys(values)) {
    const value = values[key] ?? [];
    for (const one of Array.isArray(value) ? value : [value]) settings.push({ key, value: String(one) });
  }
  return settings;
}

/** The settings with each key of `values` replaced, added or, for `undefined`, removed. */
export function withSettings(settings: readonly Setting[], values: SettingValues): Setting[] {
  return [...settings.filter(({ key }) => !Object.hasOwn(values, key)), ...listSettings(values)];
}

/** A value as it can stand in board text: on one line, with no separator at either end. */
export function plainValue(value: string): string {
  return withoutPadding(value.replace(/[\s\p{Cc}\u200b]+/gu, ' ').replace(/^[ ,，;]+/, ''));
}

/** Checks each key and value, and gives the settings in canonical form. */
export function checkSettings(settings: readonly Setting[], own: SettingTypes): Setting[] {
  const types: SettingTypes = { ...COMMON_SETTINGS, ...own };
  const seen = new Set<string>();
  return settings.map(({ key, value, place, keyPlace }) => {
    const type = Object.hasOwn(types, key) ? types[key] : isDesignerKey(key) && DESIGNER_SETTING;
    if (!type) {
      throw coreError('setting.unknown', { found: key, expected: Object.keys(types).join(', ') }).at(keyPlace);
    }
    if (seen.has(key) && !type.repeats) throw coreError('setting.repeated', { key }).at(keyPlace);
    seen.add(key);
    const setting = { key, value: plainValue(type.keepsCase ? value : value.toLowerCase()), place };
    parseSetting(setting, type);
    return setting;
  });
}
