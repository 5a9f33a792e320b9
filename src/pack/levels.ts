import { hashOf } from '../core/chance.ts';
import type { Game } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import { LINE_BREAK, readSetting } from '../core/text/lines.ts';
import { writeLevel } from '../core/text/write.ts';
import { hasWin, type LoopsState } from '../games/loops/state.ts';
import type { Match3State } from '../games/match3/state.ts';
import { registry } from '../games/registry.ts';
import { type FoundBoard, findBoards } from '../import/boards.ts';
import { chooseGame } from '../import/choose-game.ts';
import { gameOfText } from '../import/named-game.ts';
import { traitsOf } from './corrections.ts';
import { inPart, packError } from './errors.ts';
import { ID_FORM, PACK_LIMITS, type PackLevel, readPackLevel, settingIn } from './pack.ts';
import { statedStars } from './stars.ts';

/** A level as it was read, before it is among the others. Its `id` is the one that it states, or empty. */
export interface FoundLevel extends PackLevel {
  /** The file that it alone came from. */
  readonly file?: string;
  /** How to name it to people: its file, and its number there if it is one of several. */
  readonly label: string;
  readonly notes?: FoundBoard['notes'];
}

/** A text as an id. Where letters are lost on the way, as in Chinese, a hash keeps it apart from others. */
export function idOf(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain.replace(/[^a-z\d]+/g, '-').replace(/^-|-$/g, '');
  const isWhole = ID_FORM.test(words) && !/(?![a-z\d])[\p{L}\p{N}]/u.test(plain);
  return isWhole ? words : `${words.slice(0, 40)}-${hashOf(plain)}`.replace(/^-/, '');
}

export function checkLength(key: string, text: string | undefined, limit: number): void {
  if (text !== undefined && text.length > limit) throw packError('pack.too-long', { key, limit });
}

function hasGoal(game: Game, start: CommonState): boolean {
  if (game.id === 'loops') return hasWin(start as LoopsState);
  return game.id !== 'match3' || (start as Match3State).goals.length > 0;
}

/** A board as a level. What no solver is needed to refuse is refused here. */
export function levelOf(game: Game, { level, state }: Pick<FoundBoard, 'level' | 'state'>): PackLevel {
  if (!hasGoal(game, state)) throw packError('pack.no-win');
  if (game.status(state) !== 'playing') throw packError(game.status(state) === 'won' ? 'pack.over' : 'pack.unwinnable');
  const stars = statedStars(game, state);
  if (stars && !stars.marks) {
    const expected = ['loops', 'pentomino'].includes(game.id) ? '8 4' : '1200 1500';
    throw packError('pack.bad-value', { key: 'x-stars', found: stars.text, expected });
  }
  const read = readPackLevel(writeLevel(game.format, level));
  checkLength('x-lesson', read.lesson, PACK_LIMITS.lesson);
  checkLength('x-chapter', read.chapter, PACK_LIMITS.title);
  return read;
}

/** Cuts a text wherever its boards go over to another game. Blank lines keep each run's line numbers. */
function runsOf(text: string): string[] {
  const lines = text.split(LINE_BREAK);
  const starts = [0];
  let game: string | undefined;
  for (const [index, line] of lines.entries()) {
    const setting = /game/i.test(line) ? readSetting({ number: 1, text: line }) : undefined;
    if (setting?.key !== 'game') continue;
    if (game !== undefined && game !== setting.value.toLowerCase()) {
      let start = index;
      while (start > 0 && /^\s*(\/\/|[\w-]+\s*:)/.test(lines[start - 1])) start--;
      if (starts.push(start) > PACK_LIMITS.levels)
        throw packError('pack.too-many-levels', { limit: PACK_LIMITS.levels });
    }
    game = setting.value.toLowerCase();
  }
  if (starts.length === 1) return [text];
  return starts.map((start, run) => '\n'.repeat(start) + lines.slice(start, starts[run + 1]).join('\n'));
}

async function gameOf(text: string, usual: string | undefined): Promise<Game> {
  const id = gameOfText(text) ?? usual;
  if (id !== undefined && Object.hasOwn(registry, id)) return registry[id].game();
  if (id !== undefined) throw packError('pack.bad-value', { key: 'game', found: id, expected: 'link' });
  const { games, fault } = chooseGame(await Promise.all(Object.values(registry).map(({ game }) => game())), text);
  if (games.length === 1) return games[0];
  throw games.length === 0 && fault ? fault.error : packError('pack.which-game', { game: games[0]?.id ?? 'link' });
}

/** The levels of a text of one board or several, as people keep them. `game` is for boards that name none. */
export function levelsInText(file: string, text: string, game?: string): Promise<FoundLevel[]> {
  return inPart(file, async () => {
    const boards: { game: Game; read(): FoundBoard }[] = [];
    for (const run of runsOf(text)) {
      const rules = await gameOf(run, game);
      boards.push(...findBoards(rules, run).map((read) => ({ game: rules, read })));
      if (boards.length > PACK_LIMITS.levels) throw packError('pack.too-many-levels', { limit: PACK_LIMITS.levels });
    }
    const levels: FoundLevel[] = [];
    for (const [index, board] of boards.entries()) {
      const isAlone = boards.length === 1;
      const label = isAlone ? file : `${file} #${index + 1}`;
      const found = await inPart(label, () => board.read());
      const level = await inPart(label, () => levelOf(board.game, found));
      const notes = found.notes.filter(({ code }) => code !== 'import.several');
      levels.push({ ...level, label, notes, ...(isAlone && { file }) });
    }
    return levels;
  });
}

/** A file's name without its folder, its extension and the number that puts it in order. */
const stemOf = (file: string): string =>
  file
    .replace(/^.*[\\/]/, '')
    .replace(/\.\w+$/, '')
    .replace(/^[\d\s._-]+/, '');

/**
 * Gives each level the id that will best outlast a correction: the one that it states, its name, its file's name, or
 * else a hash of its board. A name that several share says nothing of which is which, and is passed over.
 */
export function withIds(levels: readonly FoundLevel[]): PackLevel[] {
  const names = levels.map(({ board, file = '' }) =>
    [settingIn(board, 'name'), stemOf(file)].map((name) => name && idOf(name)),
  );
  const isOwn = (name: string | undefined, kind: number): boolean =>
    names.filter((each) => each[kind] === name).length === 1;
  const stated = levels.map(({ id }) => id && idOf(id));
  const taken = new Set(stated);
  return levels.map(({ file: _file, label: _label, notes: _notes, ...level }, index) => {
    if (stated[index] && stated.indexOf(stated[index]) === index) return { ...level, id: stated[index] };
    const hash = hashOf(traitsOf(level.board).join());
    const choices = [...names[index].filter(isOwn), hash, `${hash}-${index + 1}`];
    const id = choices.find((choice) => choice && !taken.has(choice)) ?? hashOf(`${hash}${index}`);
    taken.add(id);
    return { ...level, id };
  });
}
