import { coreError } from '../../core/core-errors.ts';
import { commonState, type Level, levelOf } from '../../core/level.ts';
import { LIMITS } from '../../core/limits.ts';
import { choiceSetting, integerSetting, listSettings, settingValue } from '../../core/settings.ts';
import type { TextFormat } from '../../core/text/format.ts';
import { samegameError } from './errors.ts';
import { settle } from './rules.ts';
import { STANDARD_SCORING, usualScoring } from './scoring.ts';
import type { SameGameState, Scoring } from './state.ts';

const EMPTY = '.';

const SETTINGS = {
  scoring: choiceSetting(['n-2', 'n-1', 'n(n-1)', 'n^2', 'popstar']),
  bonus: integerSetting(0, 1e9),
  penalty: choiceSetting(['colour', 'none']),
  group: choiceSetting(['2', '3']),
};

/** The least group that a level's settings ask for. */
export const leastGroupIn = (settings: Level['settings']): number =>
  Number(settingValue(settings, 'group', SETTINGS.group) ?? 2);

/** The `r` that may end the parameters only told Tatham's generator not to make the board clearable. */
const ID_HEAD = /^([1-9]\d*)x([1-9]\d*)(?:c([1-9]))?(?:s([12]))?r?:/;

/** Reads a game ID of Simon Tatham's Same Game. Its colours keep their numbers. */
function readId(id: string): Level {
  const head = ID_HEAD.exec(id);
  if (!head) throw samegameError('samegame.bad-id', { found: id.slice(0, id.indexOf(':') + 1), expected: '5x5c3s2:' });
  const [width, height, colours = '9', offset = '2'] = head.slice(1);
  const size = { width: Number(width), height: Number(height) };
  if (Math.max(size.width, size.height) > LIMITS.side) throw coreError('text.too-large', { limit: LIMITS.side });

  const fields = id.slice(head[0].length).split(',');
  const expected = size.width * size.height;
  let column = head[0].length + 1;
  const cells = fields.slice(0, expected).map((field) => {
    const found = field.trim();
    if (!/^\d$/.test(found) || found > colours) {
      throw coreError('text.bad-cell', { found, expected: `0–${colours}` }).at({ line: 1, column });
    }
    column += field.length + 1;
    return found === '0' ? EMPTY : found;
  });
  if (fields.length !== expected) {
    const place = { line: 1, column: Math.min(column, id.length + 1) };
    throw samegameError('samegame.id-length', { found: fields.length, expected }).at(place);
  }
  return { ...size, cells, settings: listSettings({ scoring: `n-${offset}`, bonus: 0, penalty: 'none' }) };
}

export const format: TextFormat = {
  game: 'samegame',
  spaced: false,
  empty: EMPTY,
  expected: '0–9 .',
  settings: SETTINGS,
  cell: (text) => (/^[\d.]$/.test(text) ? text : undefined),
  readId,
};

export function start(level: Level): SameGameState {
  const { settings } = level;
  const balls = level.cells.map((cell, id) => (cell === EMPTY ? undefined : { id, colour: Number(cell) }));
  const group = leastGroupIn(settings);
  const usual = usualScoring(settingValue(settings, 'scoring', SETTINGS.scoring) ?? STANDARD_SCORING.scoring);
  settle(level, balls);
  return {
    ...commonState(level),
    scoring: usual.scoring,
    bonus: settingValue(settings, 'bonus', SETTINGS.bonus) ?? usual.bonus,
    penalty: settingValue(settings, 'penalty', SETTINGS.penalty) ?? usual.penalty,
    balls,
    ...(group > 2 && { group }),
  };
}

export function snapshot(state: SameGameState): Level {
  const standard = { ...usualScoring(state.scoring), scoring: STANDARD_SCORING.scoring };
  const unlessStandard = (key: keyof Scoring): string | number | undefined =>
    state[key] === standard[key] ? undefined : state[key];
  return levelOf(
    state,
    state.balls.map((ball) => (ball ? String(ball.colour) : EMPTY)),
    {
      scoring: unlessStandard('scoring'),
      bonus: unlessStandard('bonus'),
      penalty: unlessStandard('penalty'),
      group: state.group,
    },
  );
}
