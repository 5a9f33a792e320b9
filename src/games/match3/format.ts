import { choiceSetting, integerSetting, type SettingType, secondsSetting } from '../../core/settings.ts';
import type { TextFormat } from '../../core/text/format.ts';
import { PIECES } from './engine/pieces.ts';
import { match3Error } from './errors.ts';

/** A setting of several words, given as its words. Commas are read as spaces. */
function wordsSetting(form: RegExp, expected: string, repeats = false): SettingType<string[]> {
  return {
    repeats,
    parse(found) {
      const words = found.split(/[\s,;]+/);
      if (!form.test(words.join(' '))) throw match3Error('match3.bad-value', { found, expected });
      return words;
    },
  };
}

export const SETTINGS = {
  colours: integerSetting(3, 6),
  moves: integerSetting(0, 1_000_000),
  time: secondsSetting,
  goal: wordsSetting(
    /^((score|collect [yprbgk]|ingredients) \d{1,15}|biscuits|jelly|locks|chocolate|ingredients)$/,
    'score 5000, collect r 30, biscuits, jelly, locks, chocolate, ingredients 2',
    true,
  ),
  stars: wordsSetting(/^\d{1,15} \d{1,15} \d{1,15}$/, '1000 2000 3000'),
  finale: choiceSetting(['yes', 'no']),
  refill: choiceSetting(['random', 'none']),
  weights: wordsSetting(/^(([yprbgk]) \d\d?( |$)(?!.*\2))+$/, 'r 3 k 0'),
  spawn: wordsSetting(/^(\d\d?( |$)){1,64}$/, '0 4 8'),
  script: wordsSetting(/^\d\d?( ([yprbgk][-|*]?|[@&])){1,999}$/, '4 r g b* @ &', true),
};

export const format: TextFormat = {
  game: 'match3',
  spaced: true,
  empty: '.',
  expected: 'y p r b g k r- r| r* @ # #2 #3 ? . _ % & r! r~ r~~',
  settings: SETTINGS,
  cell: (text) => (PIECES.has(text.replace(/~~?$/, '')) && !text.startsWith('_~') ? text : undefined),
};
