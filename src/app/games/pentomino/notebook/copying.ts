import { type Signal, signal } from '@preact/signals';
import { plainLabel } from '../../../../games/pentomino/notebook/heading.ts';
import type { Placement } from '../../../../games/pentomino/state.ts';
import type { Book, Listed, Recorded } from './book.ts';
import { withCaption } from './captions.ts';
import { type Draft, draftOf, keepDraft } from './drafts.ts';
import { isKept } from './entry.ts';
import { noteOf } from './notes.ts';
import { hasNumber, keepNumberFor, nextNumber, numberAfter, withNumbers } from './numbers.ts';

/** A sheet that was copied, and the numbers that its solution had before. */
export interface Copied extends Recorded {
  readonly label: string;
  readonly earlier: readonly string[];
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
    return plainLabel(this.draft.value.number) || nextNumber(this.book.contents.value?.kept ?? []);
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
    const { number, moves } = this.draft.peek();
    const pattern = book.patterns.write(solution);
    const { kept = [], deleted = [] } = book.contents.peek() ?? {};
    const old = [...kept, ...deleted].find((entry) => entry.pattern === pattern);
    const before = old && { numbers: [...old.numbers], isKept: isKept(old) };
    const isTaken = this.holder(solution) !== undefined;
    const recording = book.record(solution, (entry, now) => withCaption(entry, { label }, 'paper', now));
    this.change({ number: number && numberAfter(label), moves: [], last: { number, moves, pattern, label, before } });
    const copied = { ...(await recording), label, earlier: before?.isKept ? before.numbers : [] };
    if (isTaken) await book.edit((records) => keepNumberFor(records, book.keyOf(pattern), label, Date.now()));
    this.latest.value = copied;
    return copied;
  }

  /** Takes the last sheet out of the notebook again, and makes it the draft, without its last piece. */
  async takeBack(): Promise<string | undefined> {
    const { last } = this.draft.peek();
    if (!last) return undefined;
    const { number, moves, pattern, before } = last;
    const [key, now] = [this.book.keyOf(pattern), Date.now()];
    this.latest.value = undefined;
    this.change({ number, moves: moves.slice(0, -1), last: undefined });
    await this.book.edit((records) => {
      const entry = records.get(key);
      if (!entry) return;
      const asBefore = withNumbers(entry, before?.numbers ?? [], now);
      if (before?.isKept) records.set(key, asBefore);
      // What has a history, or has been given a note since, goes to the deleted entries and is not destroyed.
      else if (before || noteOf(entry)) records.set(key, { ...asBefore, deleted: now });
      else records.delete(key);
    });
    return last.label;
  }
}
