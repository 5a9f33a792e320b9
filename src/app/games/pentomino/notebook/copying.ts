import { type Signal, signal } from '@preact/signals';
import { plainLabel } from '../../../../games/pentomino/notebook/heading.ts';
import type { Placement } from '../../../../games/pentomino/state.ts';
import type { Book, Listed, Recorded } from './book.ts';
import { withCaption } from './captions.ts';
import { type Draft, draftOf, keepDraft } from './drafts.ts';
import { isKept, numbersOf } from './entry.ts';
import { hasNumber, keepNumberFor, nextNumber, numberAfterSheet } from './numbers.ts';
import { type Change, changesBy } from './undoing.ts';

/** A sheet that was copied, and the numbers that its solution had before. */
export interface Copied extends Recorded {
  readonly label: string;
  readonly earlier: readonly string[];
  /** For Undo: the draft that it was, and what recording it did to the notebook. */
  readonly draft: Draft;
  readonly changes: readonly Change[];
}

/** Copies sheets into a notebook one after another, each under its number. The draft outlasts a reload. */
export class Copying {
  readonly draft: Signal<Draft>;
  readonly latest = signal<Copied | undefined>(undefined);

  constructor(readonly book: Book) {
    this.draft = signal(draftOf(book.id));
  }

  /** The number that the sheet at hand gets: the one typed, or else the next. The page always shows it. */
  get label(): string {
    const { number, follows } = this.draft.value;
    const contents = this.book.contents.value;
    const last = follows && contents?.byPattern.get(follows.pattern);
    return plainLabel(number) || (last && numberAfterSheet(last, follows.label)) || nextNumber(contents?.kept ?? []);
  }

  /** The solution that has this sheet's number already, unless that is `solution` itself. */
  holder(solution?: readonly Placement[]): Listed | undefined {
    const [{ label }, pattern] = [this, solution && this.book.patterns.write(solution)];
    const holders = this.book.contents.value?.kept.filter(({ numbers }) => hasNumber(numbers, label)) ?? [];
    return holders.some((entry) => entry.pattern === pattern) ? undefined : holders[0];
  }

  change(change: Partial<Draft>): void {
    this.draft.value = { ...this.draft.peek(), ...change };
    keepDraft(this.book.id, this.draft.peek());
  }

  /** Records a full board under the number on show, which no other solution keeps, and begins the next sheet. */
  async record(solution: readonly Placement[]): Promise<Copied> {
    const { book, label } = this;
    const draft = this.draft.peek();
    const pattern = book.patterns.write(solution);
    const key = book.keyOf(pattern);
    const isTaken = this.holder(solution) !== undefined;
    let changes: Change[] = [];
    const recording = book.record(solution, (before, now) => {
      changes = [{ key, before, after: withCaption(before, { label }, 'paper', now) }];
      return changes[0].after;
    });
    this.change({ number: '', moves: [], follows: draft.number || draft.follows ? { pattern, label } : undefined });
    const recorded = await recording;
    const now = Date.now();
    if (isTaken) changes.push(...(await book.edit((all) => changesBy(all, () => keepNumberFor(all, key, label, now)))));
    const [{ before }] = changes;
    const copied = { ...recorded, label, earlier: before && isKept(before) ? numbersOf(before) : [], draft, changes };
    this.latest.value = copied;
    return copied;
  }

  /** Takes a sheet out of the notebook again, and makes it the draft, without its last piece. Gives the way to redo that. */
  async takeBack(copied: Copied): Promise<() => Promise<void>> {
    const { draft, changes } = copied;
    const next = this.draft.peek();
    this.latest.value = undefined;
    this.change({ follows: undefined, ...draft, moves: draft.moves.slice(0, -1) });
    const undone = await this.book.undo(changes);
    return async () => {
      this.change({ follows: undefined, ...next });
      this.latest.value = { ...copied, changes: await this.book.undo(undone) };
    };
  }
}
