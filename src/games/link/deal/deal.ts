import type { Chance } from '../../../core/chance.ts';
import { readDealRequest } from '../../../core/deal.ts';
import type { Deal, DealRequest } from '../../../core/game.ts';
import { choiceSetting, integerSetting, settingValue, sizeSetting, yesNoSetting } from '../../../core/settings.ts';
import { writeLevel } from '../../../core/text/write.ts';
import { linkError } from '../errors.ts';
import { type KindPair, kindsOfPair } from '../matching.ts';
import { type Board, FACES, MOST_KINDS, MOST_WORD_PAIRS, STONE, tileCells, type WordPair } from '../state.ts';
import { writeLine } from '../table.ts';
import { boardOf, format, snapshot, start, writeKind } from '../text.ts';
import { fitWords } from '../words/size.ts';
import { type Difficulty, GRADES, type Grade, selectByGrade, WORD_GRADE } from './difficulty.ts';
import { planWithLateStones } from './late-stones.ts';
import { BLANK, drawLayout, SHAPES } from './layout.ts';
import { namePairs, type Plan, planRemoval } from './plan.ts';

export const presets = {
  medium: { size: '18x8' },
  easy: { size: '18x8', difficulty: 'easy' },
  hard: { size: '18x8', difficulty: 'hard' },
  falling: { size: '18x8', gravity: 'down' },
  phone: { size: '7x9' },
  'phone-easy': { size: '7x9', difficulty: 'easy' },
  'phone-hard': { size: '7x9', difficulty: 'hard' },
  'phone-falling': { size: '7x9', gravity: 'down' },
  giant: { size: '30x16' },
};

export const dealSettings = {
  size: sizeSetting(2),
  difficulty: choiceSetting(Object.keys(GRADES) as Difficulty[]),
  kinds: integerSetting(1, MOST_KINDS),
  shape: choiceSetting(SHAPES),
  stones: integerSetting(0, 1365),
  winnable: yesNoSetting,
};

/** The kinds of so many pairs of ordinary tiles. */
function drawKinds(pairs: number, given: number | undefined, grade: Grade, chance: Chance): KindPair[] {
  const count = given ?? Math.min(Math.ceil((2 * pairs) / grade.tilesPerKind), grade.mostKinds);
  if (count > pairs) throw linkError('link.too-many-kinds', { max: pairs });
  // Unless a number of kinds is asked for, small boards draw theirs from all the faces, for variety.
  const choice = chance.shuffle(Array.from({ length: given ?? Math.max(count, FACES) }, (_, index) => index + 1));
  return Array.from({ length: pairs }, (_, pair) => [choice[pair % count], choice[pair % count]]);
}

/** The kinds of so many pairs of word tiles: each pair of words once, and then again while there is room. */
function wordKinds(pairs: number, { length }: readonly WordPair[]): KindPair[] {
  const max = Math.min(pairs, MOST_WORD_PAIRS);
  if (length > max) throw linkError('link.too-many-words', { max });
  return Array.from({ length: pairs }, (_, pair) => kindsOfPair(pair % length));
}

export function deal(request?: DealRequest): Deal {
  const { settings, boardSettings, chance } = readDealRequest({ format, presets, dealSettings }, request);
  const shape = settingValue(settings, 'shape', dealSettings.shape) ?? 'rectangle';
  const stones = settingValue(settings, 'stones', dealSettings.stones) ?? 0;
  const { words, ...rules } = boardOf({ width: 0, height: 0, cells: [], settings: boardSettings });
  const difficulty = settingValue(settings, 'difficulty', dealSettings.difficulty);
  const grade = words && !difficulty ? WORD_GRADE : GRADES[difficulty ?? 'medium'];
  const isSized = request?.preset !== undefined || request?.settings?.size !== undefined;
  const fitted = words && !isSized ? fitWords(words, shape, stones) : undefined;
  const size = fitted?.size ?? settingValue(settings, 'size', dealSettings.size) ?? { width: 18, height: 8 };
  const cells = drawLayout(size, shape, stones, chance, fitted?.tiles);
  const level = { ...size, cells: [], settings: boardSettings };
  // Blank tiles all match, so the words join the board only once its tiles have their kinds.
  let layout: Board = { ...rules, ...size, cells };
  const write = (dealt: readonly number[]): string =>
    writeLevel(format, snapshot(start({ ...level, cells: dealt.map(writeKind) })));

  const tiles = tileCells(cells).length;
  if (tiles === 0) throw linkError('link.no-room');
  const given = settingValue(settings, 'kinds', dealSettings.kinds);
  const kinds = words ? wordKinds(tiles / 2, words) : drawKinds(tiles / 2, given, grade, chance);

  if (settingValue(settings, 'winnable', dealSettings.winnable) === false) {
    const bag = chance.shuffle([0, 1].flatMap((side) => kinds.map((pair) => pair[side])));
    let drawn = 0;
    return { board: write(cells.map((cell) => (cell === BLANK ? bag[drawn++] : cell))) };
  }
  if (settingValue(settings, 'time', format.settings.time) === 0) throw linkError('link.no-time');
  const draw = (): Plan => {
    const withStones = (count: number): Board => ({
      ...layout,
      cells: drawLayout(size, shape, count, chance, fitted && fitted.tiles + stones - count),
    });
    const plan = planRemoval(layout, STONE, grade, chance) ?? planWithLateStones(withStones, stones, grade, chance);
    if (!plan) throw linkError('link.no-deal');
    // The plan may have moved stones to where they strand nothing, which the next one need not find out again.
    layout = plan.board;
    return namePairs({ ...plan, board: { ...plan.board, words } }, kinds, chance);
  };
  const { board, pairs } = selectByGrade(draw, grade, chance);
  return { board: write(board.cells), solution: writeLine(board, pairs) };
}
