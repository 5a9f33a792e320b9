import type { Params, ParamsFor, Placeholders } from './errors.ts';
import { cellAt, type Size, writeCell } from './grid.ts';

/** Why a move is good or bad, or why a position is lost: a code to be worded, and the cells that show it. */
export interface Reason {
  /** Names the kind of reason, such as `pentomino.pocket`. */
  readonly code: string;
  /** The values that its sentence mentions. */
  readonly params: Params;
  /** The cells that show it, each as `x,y`. */
  readonly cells: readonly string[];
  /** The reason in English. */
  readonly text: string;
  /** Whether it is certain. One that is only an estimate says so in its text. */
  readonly proved: boolean;
  /** Moves that play out what happens next, where there is no short reason. */
  readonly line?: readonly string[];
}

/** Cells, given by their indexes, as reasons list them: in reading order. */
export const nameCells = (size: Size, indexes: Iterable<number>): string[] =>
  [...new Set(indexes)].sort((a, b) => a - b).map((index) => writeCell(cellAt(size, index)));

/** Gives proved reasons by code, from a table of English templates. `{count|cell|cells}` picks a word by a number. */
export function reasonMaker<const Table extends Record<string, string>>(
  templates: Table,
): <Code extends keyof Table & string>(
  code: Code,
  cells: readonly string[],
  ...params: ParamsFor<NameIn<Placeholders<Table[Code]>>>
) => Reason {
  return (code, cells, ...[given]) => {
    const params: Params = given ?? {};
    const text = templates[code].replace(/\{(\w+)(?:\|([^|]*)\|([^}]*))?\}/g, (_, name: string, one, many) =>
      one === undefined ? String(params[name]) : params[name] === 1 ? one : many,
    );
    return { code, params, cells, text, proved: true };
  };
}

type NameIn<Placeholder> = Placeholder extends `${infer Name}|${string}` ? Name : Placeholder;

/** A solver's proof that is about the whole board. */
export const withoutCells = ({
  code,
  params = {},
  text,
}: Pick<Reason, 'code' | 'text'> & { params?: Params }): Reason => ({
  code,
  params,
  cells: [],
  text,
  proved: true,
});

/** The same reason, marked as an estimate unless `isProved`. */
export const estimated = (reason: Reason, isProved = false): Reason =>
  isProved ? reason : { ...reason, proved: false, text: `${reason.text} This is an estimate.` };

/** The reasons that any game may give. */
export const commonReason = reasonMaker({
  'coach.won': 'The game is won.',
  'coach.over': 'No move is left.',
  'coach.time-up': 'Time has run out.',
  'coach.no-win': 'Every line from here was tried, and none wins.',
  'coach.wins': 'This begins a line that wins in {count} {count|move|moves}.',
  'coach.best-found': 'This is the best move that was found.',
  'coach.fewer-points': 'The best line scores {points} more {points|point|points}.',
});
