import type { AttemptRecord } from '../../../../attempt/record.ts';
import { plainValue, type SettingTypes } from '../../../../core/settings.ts';
import type { AppView } from '../../../contract/view.ts';
import type { Ways } from '../../../contract/ways.ts';
import { errorText } from '../../../ui/venue.ts';
import { dealFree, type FreeOrigin } from '../deal.ts';
import { t } from './messages/index.ts';

/** What the form holds, by key. An empty value is the default. */
export type Values = Readonly<Record<string, string>>;

/** Why a custom game was not dealt, and the field to change, where one is to blame. */
export interface Fault {
  readonly text: string;
  readonly key?: string;
}

export const settingTypes = ({ game }: AppView): SettingTypes => ({ ...game.format.settings, ...game.dealSettings });

/** The form as a preset or an earlier custom game fills it in. */
export function valuesOf({ game, dealing }: AppView, { preset, settings }: FreeOrigin): Values {
  return Object.fromEntries(
    dealing.customSettings.map((key) => [key, String(settings?.[key] ?? game.presets[preset][key] ?? '')]),
  );
}

export const keysInUse = (ways: Ways, values: Values): string[] =>
  Object.keys(values).filter((key) => ways.applies?.(key, values) ?? true);

async function tryDeal(view: AppView, preset: string, settings: Values): Promise<AttemptRecord | Fault> {
  try {
    const dealt = await dealFree(view, { kind: 'free', preset, settings });
    return dealt.status === 'playing' ? dealt : { text: t(`custom.${dealt.status}`) };
  } catch (error) {
    return { text: errorText(error) };
  }
}

export const isFault = (answer: AttemptRecord | Fault): answer is Fault => 'text' in answer;

/** Deals the game that a form asks for, on top of a preset, or says what is wrong with it. */
export async function dealCustom(
  view: AppView,
  ways: Ways,
  preset: string,
  typed: Values,
): Promise<AttemptRecord | Fault> {
  const inUse = keysInUse(ways, typed);
  const values = Object.fromEntries(
    Object.entries(typed).map(([key, value]) => [key, inUse.includes(key) ? plainValue(value) : '']),
  );
  const filled = inUse.filter((key) => values[key]);
  for (const key of filled) {
    const type = settingTypes(view)[key];
    try {
      type.parse(type.keepsCase ? values[key] : values[key].toLowerCase());
    } catch (error) {
      return { key, text: errorText(error) };
    }
  }
  const answer = await tryDeal(view, preset, values);
  if (!isFault(answer)) return answer;
  // Each value is good by itself, so the one to blame is one without which the deal succeeds.
  const usual = valuesOf(view, { kind: 'free', preset });
  for (const key of filled.filter((key) => values[key] !== usual[key]).reverse()) {
    if (!isFault(await tryDeal(view, preset, { ...values, [key]: '' }))) return { ...answer, key };
  }
  return answer;
}
