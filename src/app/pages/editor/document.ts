import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { TileboxError } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import type { Level } from '../../../core/level.ts';
import { LIMITS } from '../../../core/limits.ts';
import { readLevel } from '../../../core/text/read.ts';
import { writeLevel } from '../../../core/text/write.ts';
import { levels, lineageAfter, type StoredLevel, type Version, withVersion } from '../../progress/levels.ts';
import { randomId } from '../../storage/ids.ts';
import { type Difference, drawnDifference, typedDifference } from './loss.ts';

/** The text and the picture at one moment. */
export interface Revision {
  readonly text: string;
  /** What the board shows: the text's level or, while the text cannot be read, the last one that could. */
  readonly level: Level;
  /** Whether typing has left the text unreadable, so that a change on the board would wipe that typing out. */
  readonly isAhead: boolean;
  /** Why the text cannot be read or played. */
  readonly error?: TileboxError;
}

interface History {
  readonly revisions: readonly Revision[];
  readonly at: number;
}

const MOST_REVISIONS = 300;
/** Fewer characters than this are a correction, and not worth an earlier version. */
const LEAST_LOSS = 8;

/** What a text says and what is wrong with it. `shown` stands in for a level that cannot be read. */
export function revisionOf(game: Game, text: string, shown: Level): Revision {
  let level: Level | undefined;
  try {
    level = readLevel(game.format, text);
    game.start(level);
    return { text, level, isAhead: false };
  } catch (error) {
    if (!(error instanceof TileboxError)) throw error;
    return { text, level: level ?? shown, isAhead: !level, error };
  }
}

/** What a level can be reverted to, the latest last. */
export const versionsOf = (record: StoredLevel | undefined): Version[] =>
  record?.earlier?.filter(({ text }) => text !== record.text) ?? [];

/** A level being edited: its text and picture in step, its history, and its record, which is saved at every change. */
export class LevelDocument {
  readonly current: ReadonlySignal<Revision>;
  /** The latest record of it; `undefined` until it is first changed or kept. */
  readonly record: Signal<StoredLevel | undefined>;
  readonly #history: Signal<History>;
  readonly #ownId = randomId();
  #gesture: unknown;
  /** Whether the text is to be kept as an earlier version at the next change. */
  #isMilestone = true;
  /** The text that `replace` last left, which has none of the author's work in it yet. */
  #replacement: string | undefined;
  /** The level as it was when something was last added. It becomes an earlier version once much of it is gone. */
  #whole: Revision | undefined;

  constructor(
    readonly game: Game,
    first: Revision,
    record?: StoredLevel,
  ) {
    const earlier = versionsOf(record).map(({ text }) => revisionOf(game, text, first.level));
    this.#history = signal({ revisions: [...earlier, first], at: earlier.length });
    this.current = computed(() => this.#history.value.revisions[this.#history.value.at]);
    this.record = signal(record);
    this.#whole = first;
  }

  get canUndo(): boolean {
    return this.#history.value.at > 0;
  }

  get canRedo(): boolean {
    return this.#history.value.at < this.#history.value.revisions.length - 1;
  }

  /** Takes typed text. Successive changes with the same `gesture` are undone as one. */
  type(text: string, gesture?: unknown): void {
    const revision = revisionOf(this.game, text, this.current.peek().level);
    this.#add(revision, gesture, (from) => typedDifference(from.text, text));
  }

  /** Takes a level that was changed on the board or in a field, and writes its text. */
  draw(level: Level, gesture?: unknown): void {
    const text = writeLevel(this.game.format, level);
    const revision = { ...revisionOf(this.game, text, { ...level, places: undefined }), isAhead: false };
    this.#add(revision, gesture, (from) => drawnDifference(from.level, level));
  }

  /** Makes a change that sweeps the level away, such as Clear. What was there stays as an earlier version. */
  replace(change: () => void): void {
    const before = this.current.peek().text;
    this.#isMilestone ||= before !== this.#replacement;
    this.#whole = undefined;
    change();
    this.#whole = this.current.peek();
    if (this.current.peek().text !== before) this.#replacement = this.current.peek().text;
  }

  undo(): void {
    if (this.canUndo) this.#travel(-1);
  }

  redo(): void {
    if (this.canRedo) this.#travel(1);
  }

  /** Stores it as it stands, as a draft or under “My levels”. Text past the limit is not worth a stored version. */
  save(kept?: boolean): void {
    this.#save(undefined, kept);
  }

  /** `lost` is a revision that would otherwise not outlast a reload. */
  #save(lost: Revision | undefined, kept = this.record.peek()?.kept ?? false): void {
    const { text } = this.current.peek();
    const before = this.record.peek();
    if (text.length > LIMITS.text || (before?.text === text && before.kept === kept)) return;
    const replaces = !before ? [] : before.id === this.#ownId ? before.replaces : lineageAfter(before);
    const isChanged = before !== undefined && before.text !== text;
    let earlier = isChanged && this.#isMilestone ? withVersion(before.earlier ?? [], before) : before?.earlier;
    if (lost && lost.text.length <= LIMITS.text && lost.text !== earlier?.at(-1)?.text)
      earlier = withVersion(earlier ?? [], { text: lost.text, updated: before?.updated ?? Date.now() });
    // So a level goes back to how it was opened, kept or last seen whole.
    this.#isMilestone = kept !== (before?.kept ?? false);
    const updated = Math.max(Date.now(), (before?.updated ?? 0) + 1);
    const record = { id: this.#ownId, text, kept, updated, replaces, ...(earlier && { earlier }) };
    levels.put(`${this.game.id}/${record.id}`, record);
    this.record.value = record;
  }

  #add(revision: Revision, gesture: unknown, differenceFrom: (from: Revision) => Difference): void {
    const { revisions, at } = this.#history.peek();
    if (revision.text === revisions[at].text) return;
    const goesOn = gesture !== undefined && gesture === this.#gesture;
    const next = [...revisions.slice(0, goesOn ? at : at + 1), revision].slice(-MOST_REVISIONS);
    this.#gesture = gesture;
    this.#history.value = { revisions: next, at: next.length - 1 };
    const whole = this.#whole;
    const isLoss = whole?.text.trim() && differenceFrom(whole).lost >= Math.min(LEAST_LOSS, whole.text.length);
    if (differenceFrom(revisions[at]).isAdding) this.#whole = revision;
    this.#save(isLoss ? whole : undefined);
  }

  #travel(by: number): void {
    const { revisions, at } = this.#history.peek();
    this.#gesture = undefined;
    this.#history.value = { revisions, at: at + by };
    this.#whole = revisions[at + by];
    // One step is a slip taken back. More is work, which Redo would no longer have after a reload.
    this.#save(at + by < revisions.length - 2 ? revisions.at(-1) : undefined);
  }
}
