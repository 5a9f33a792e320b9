import { loops } from '../../../games/loops/index.ts';
import { formatClock } from '../../../ui/i18n/clock.ts';
import { type Localised, localised } from '../../contract/localised.ts';
import { sizeName, type Ways } from '../../contract/ways.ts';
import { t } from './messages/index.ts';

const ABOUT = {
  puzzle: {
    en: 'Close every shape in as few shifts as you can.',
    zh: '用尽量少的步数让所有图形闭合。',
    ru: 'Замкните все фигуры за наименьшее число сдвигов.',
    it: 'Chiudi ogni figura nel minor numero di mosse.',
  },
  arcade: {
    en: 'Close shapes and pop them. Big ones score far more.',
    zh: '闭合图形再消除，越大得分越高。',
    ru: 'Замыкайте фигуры и лопайте их. Большие дают намного больше.',
    it: 'Chiudi le figure e falle scoppiare. Le grandi valgono molto di più.',
  },
  netslide: {
    en: 'Join every tile to the centre. Walls make it easier, wrapping harder.',
    zh: '把每一块都连到中心。有墙更容易，环绕更难。',
    ru: 'Соедините все плитки с центром. Со стенами проще, без краёв труднее.',
    it: 'Collega ogni tessera al centro. Con i muri è più facile, senza bordi più difficile.',
  },
  free: {
    en: 'No goal and no clock: just make shapes.',
    zh: '没有目标，不计时，随意拼图形。',
    ru: 'Ни цели, ни часов: просто собирайте фигуры.',
    it: 'Niente obiettivi né orologio: crea figure e basta.',
  },
};

const VARIANTS: Readonly<Record<string, Localised | undefined>> = {
  time: { en: 'Two minutes', zh: '两分钟', ru: 'Две минуты', it: 'Due minuti' },
  moves: { en: 'Thirty moves', zh: '三十步', ru: 'Тридцать ходов', it: 'Trenta mosse' },
  biggest: { en: 'Biggest shape', zh: '最大图形', ru: 'Самая большая', it: 'Figura più grande' },
  easy: { en: 'Walls', zh: '有墙', ru: 'Стены', it: 'Muri' },
  medium: { en: 'Plain', zh: '普通', ru: 'Обычное', it: 'Semplice' },
  hard: { en: 'Wrapping', zh: '环绕', ru: 'Без краёв', it: 'Senza bordi' },
};

/** The modes that have a use for each setting. Every mode has one for the rest. */
const MODES_OF: Readonly<Record<string, readonly string[] | undefined>> = {
  scramble: ['puzzle', 'netslide'],
  walls: ['netslide'],
  wrap: ['netslide'],
  time: ['arcade'],
  moves: ['arcade'],
  pops: ['arcade'],
};

const sideOf = (preset: string): number => Number.parseInt(String(loops.presets[preset].size), 10);

export const ways: Ways = {
  all: (['puzzle', 'arcade', 'netslide', 'free'] as const).map((mode) => ({
    id: mode,
    name: () => t(`choice.mode.${mode}`),
    about: ABOUT[mode],
    presets: Object.keys(loops.presets)
      .filter((preset) => loops.presets[preset].mode === mode)
      .sort((a, b) => sideOf(a) - sideOf(b)),
  })),
  caption(preset) {
    const size = sizeName(loops.presets[preset].size);
    const variant = VARIANTS[preset.slice(preset.lastIndexOf('-') + 1)];
    return variant ? [localised(variant), size] : [size];
  },
  badge(preset) {
    const { time, moves, pops } = loops.presets[preset];
    return time ? formatClock(Number(time) * 1000) : (moves ?? pops)?.toString();
  },
  applies: (key, { mode }) => MODES_OF[key]?.includes(mode || 'free') ?? true,
};
