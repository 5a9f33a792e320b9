import { outcomeOf, type Params, type Place, TileboxError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { CommonState, Level } from '../core/level.ts';
import type { Setting } from '../core/settings.ts';
import { writeLevel } from '../core/text/write.ts';
import { type ImportNote, importErrors, noteOf, type Said, type TakeNote } from './messages.ts';

/** One board of a text, checked by its game. */
export interface FoundBoard<State extends CommonState = CommonState> {
  readonly level: Level;
  readonly state: State;
  readonly notes: readonly ImportNote[];
}

/** One way through a text. */
export interface Reader {
  readonly note: TakeNote;
  /**
   * Forks where something else is likely meant than what stands there. The text is read once with the answer
   * `false`, and again with `true`, which takes the note.
   */
  doubt(place: Place, ...note: Said): boolean;
}

/** One board of a text, yet to be read. */
export type Source = (reader: Reader) => Level;

/** What the reading of a grid needs to know. */
export interface Reading extends Reader {
  readonly game: Game;
  readonly settings: readonly Setting[];
  /** Whether the text names its game, as all that Tilebox writes does. Its own marks then mean what they say. */
  readonly isNamed: boolean;
}

/** A board that a text may mean, with the questions that lead to it. There are none in the text as it stands. */
export type Likely = FoundBoard & { readonly questions: readonly (ImportNote & { readonly place: Place })[] };

/** Whether some text is a cell as the game itself spells it. */
export const isCell = ({ game, settings }: Pick<Reading, 'game' | 'settings'>, text: string): boolean =>
  game.format.cell(text.toLowerCase(), settings) !== undefined;

/** Says so if the game starts from other cells than those that were typed. */
function noteChange(game: Game, { cells }: Level, state: CommonState, note: TakeNote): void {
  const started = game.snapshot(state).cells;
  if (cells.every((cell, at) => cell[0] === '?' || cell[0] === started[at][0])) return;
  note(cells.some((cell) => cell[0] === game.format.empty) ? 'import.settled' : 'import.shuffled');
}

/** The different boards that a source may mean. If it is none, the fault of the reading that got furthest is thrown. */
export function likelyBoards(game: Game, source: Source): Likely[] {
  const boards = new Map<string, Likely>();
  let fault: TileboxError | undefined;
  const ways: boolean[][] = [[]];
  for (const way of ways) {
    const notes: ImportNote[] = [];
    const questions: Likely['questions'][number][] = [];
    const note: TakeNote = (...said) => {
      const taken = noteOf(...said);
      if (!notes.some(({ text }) => text === taken.text)) notes.push(taken);
    };
    let forks = 0;
    const doubt: Reader['doubt'] = ({ line, column }, ...said) => {
      if (forks++ >= way.length) {
        ways.push([...way, true]);
        way.push(false);
      }
      if (!way[forks - 1]) return false;
      note(...said);
      questions.push({ ...noteOf(...said), place: { line, column } });
      return true;
    };
    const found = outcomeOf(() => {
      const level = source({ note, doubt });
      const state = game.start(level);
      noteChange(game, level, state, note);
      return { level, state, notes, questions };
    });
    if (!(found instanceof TileboxError)) {
      const key = `${found.level.width} ${found.level.cells}`;
      boards.set(key, boards.get(key) ?? found);
    } else if (!fault || (found.place?.line ?? 0) > (fault.place?.line ?? 0)) fault = found;
  }
  if (boards.size === 0) throw fault;
  return [...boards.values()];
}

/** The refusal of a text that has several likely readings. It gives each as board text to use in its place. */
export function ambiguity(game: Game, boards: readonly Likely[]): TileboxError {
  const readings = boards.map(({ level }) => writeLevel(game.format, level));
  const captions = boards.map(({ questions }) => questions.map(({ text }) => text).join(' ') || 'As it stands.');
  const offers = readings.map((board, at) => `// ${captions[at]}\n${board}`).join('\n');
  const reason = `${importErrors['import.ambiguous']} Use one of these in its place:\n\n${offers.trimEnd()}`;
  return new TileboxError('import.ambiguous', reason, { readings } as unknown as Params, boards[1].questions[0]?.place);
}
