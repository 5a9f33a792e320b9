// The file of `solve --keep`: one JSON object a line. Searches only add to it, so files merge by being joined.
import { type Game, writeBoard } from '../../core/game.ts';
import type { CommonState } from '../../core/level.ts';
import { replay } from '../../core/replay.ts';
import { rewritten, textOf } from './encoding.ts';
import { explain, UsageError } from './failure.ts';
import { type MoveRecord, readMoveRecords } from './move-list.ts';
import { refusalOf, takesPairs } from './moves.ts';
import { flipRows, oriented } from './origin.ts';
import { refuseUnlessForced, Target } from './target.ts';

type Moves = readonly string[];

/** The lines of one board. */
export interface BoardLines {
  readonly known: readonly Moves[];
  /** Adds these to the file, in place of those of its last call. */
  save(lines: readonly Moves[]): void;
}

/** A record's moves with rows counted from the top, if they are legal on this board. */
function movesOn(game: Game, state: CommonState, start: string, record: MoveRecord): Moves | undefined {
  if (record.moves.length === 0 || (record.start !== undefined && record.start !== start)) return undefined;
  const given = record.start ? record.moves : record.moves.map((move) => oriented(move, state.height));
  // One file may hold published lines, which count rows from the bottom, beside others.
  const readings = [given, given.map((move) => flipRows(move, state.height))];
  return readings.find((moves) => !refusalOf(game, state, moves));
}

const scoreOf = ({ score }: MoveRecord): number => (typeof score === 'number' ? score : -Number.MAX_VALUE);

export class KeptLines {
  /** How many of its lines name no board, and are legal on none of those given. */
  readonly strangers: number;
  readonly #game: Game;
  readonly #states: readonly CommonState[];
  readonly #target: Target;

  /** Refuses a file that holds anything but lines, or a plain list of moves that fits none of these boards. */
  constructor(file: string, game: Game, states: readonly CommonState[]) {
    this.#game = game;
    this.#states = states;
    this.#target = new Target(file);
    if (!this.#target.isFile) throw new UsageError(`Cannot keep lines in ${file}: It is not an ordinary file.`);
    const { records } = this.#read();
    const strangers = records.filter((record) => !this.#fits(record));
    this.strangers = strangers.length;
    // JSON with moves is known for what it is, but any text reads as a list of moves.
    if (strangers.length === 0 || records.some(({ text }) => text === undefined)) return;
    const cause = refusalOf(game, states[0], strangers[0].moves)?.message.replace(/\.$/, '');
    refuseUnlessForced(file, `it holds no line of this board. ${cause}`);
  }

  of(state: CommonState): BoardLines {
    const game = this.#game;
    const start = writeBoard(game, state);
    const legal = (records: readonly MoveRecord[]): Map<string, Moves> =>
      new Map(
        records
          .map((record) => movesOn(game, state, start, record))
          .flatMap((moves) => (moves ? [[moves.join(' '), moves] as const] : [])),
      );
    const known = legal(this.#read().records);
    let saved = new Set<string>();
    return {
      known: [...known.values()],
      save: (lines) => {
        const added = new Map(lines.map((moves) => [moves.join(' '), moves]));
        for (const key of added.keys()) if (key === '' || known.has(key)) added.delete(key);
        if (added.size === saved.size && [...added.keys()].every((key) => saved.has(key))) return;
        // Read anew, since another search may share the file.
        const { records, bytes } = this.#read();
        const isReplaced = (key: string): boolean => saved.has(key) || added.has(key);
        const all = [
          ...records.filter((record) => record.start !== start || !isReplaced(record.moves.join(' '))),
          ...Array.from(added.values(), (moves) => ({ score: replay(game, state, moves).score, moves, start })),
        ].sort((a, b) => scoreOf(b) - scoreOf(a));
        this.#target.write(rewritten(all.map((record) => `${JSON.stringify(record)}\n`).join(''), bytes));
        saved = new Set(added.keys());
      },
    };
  }

  #fits(record: MoveRecord): boolean {
    if (record.start !== undefined || record.moves.length === 0) return true;
    return this.#states.some((state) => movesOn(this.#game, state, '', record));
  }

  /** A plain list that is not one line may be several: one to a paragraph, or one to a row. */
  #parted(record: MoveRecord, pairs: boolean): MoveRecord[] {
    const { text } = record;
    if (typeof text !== 'string' || this.#fits(record)) return [record];
    const partings = [/\n\s*\n/, '\n'].map((gap) => text.split(gap).flatMap((part) => readMoveRecords(part, pairs)));
    return partings.find((parts) => parts.every((part) => this.#fits(part))) ?? [record];
  }

  #read(): { records: MoveRecord[]; bytes?: Buffer } {
    const bytes = this.#target.read();
    const pairs = takesPairs(this.#game, this.#states[0]);
    try {
      const records = bytes ? readMoveRecords(textOf(bytes), pairs) : [];
      return { records: records.flatMap((record) => this.#parted(record, pairs)), bytes };
    } catch (error) {
      const cause = explain(error);
      if (cause === undefined) throw error;
      refuseUnlessForced(this.#target.file, `it cannot be read as lines. ${cause.replace(/\.$/, '')}`);
      return { records: [] };
    }
  }
}
