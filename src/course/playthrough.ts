import { signal } from '@preact/signals';
import { Attempt } from '../attempt/attempt.ts';
import { begin, type Context } from '../attempt/begin.ts';
import { deviceClock } from '../attempt/clock.ts';
import { type AttemptRecord, isUnderWay, isUntouched } from '../attempt/record.ts';
import { unlessRefused } from '../core/errors.ts';
import { Session } from '../core/session.ts';
import type { SearchHost } from '../host/host.ts';
import type { Pack } from '../pack/pack.ts';
import type { StarScale } from '../pack/stars.ts';
import type { GameView } from '../play/view.ts';
import { type Course, type CourseLevel, courseOf, levelToPlay, rulesOf, type Winnings, wonOf } from './course.ts';
import { dealOfLevel, scaleOfAttempt } from './par.ts';

/** What is kept of a game that is under way. */
type Unfinished = Pick<AttemptRecord, 'save' | 'solution' | 'help' | 'hints' | 'paidAt' | 'elapsed'>;

/** What is kept of one level. Each has a key of its own, so two tabs never write over each other's stars. */
interface Kept {
  readonly version: 1;
  /** The most stars won without help, and with it. */
  readonly stars: number;
  readonly helpedStars: number;
  /** When its last move was made. */
  readonly played: number;
  readonly game?: Unfinished;
}

const NOTHING: Kept = { version: 1, stars: 0, helpedStars: 0, played: 0 };

/** A level that is ready to be put in play. */
export interface OpenLevel {
  readonly level: CourseLevel;
  readonly scale: StarScale;
  readonly attempt: Attempt;
}

/** A player's way through a pack outside the app, where the stars and the games under way are kept in localStorage. */
export class Playthrough {
  readonly course: Course;
  readonly won = signal<Winnings>(new Map());
  /** Whether the browser refused to store something. */
  readonly isForgetful = signal(false);
  readonly #key: string | undefined;
  readonly #search: SearchHost['run'];
  /** What the browser could not be given, or was not to be. */
  readonly #unstored = new Map<string, Kept>();

  /** Without a `key`, progress lasts as long as this object. */
  constructor(pack: Pack, search: SearchHost['run'], key?: string) {
    this.course = courseOf(pack);
    this.#search = search;
    this.#key = key;
    this.refresh();
  }

  /** The level to go on with. */
  get current(): CourseLevel {
    const { levels } = this.course;
    const [last] = levels.map(({ id }) => ({ id, ...this.#read(id) })).sort((a, b) => b.played - a.played);
    return levelToPlay(levels, this.won.value, last.played > 0 ? last.id : undefined);
  }

  /** Reads the stars again, which another tab may have added to. */
  refresh(): void {
    const all = this.course.levels.map(({ id }) => [id, wonOf(this.#read(id))] as const);
    this.won.value = new Map(all.filter(([, { stars }]) => stars > 0));
  }

  /** Goes on with a level's game, unless it has ended or its board has been corrected since. */
  async open(level: CourseLevel, view: Pick<GameView, 'game' | 'terms'>): Promise<OpenLevel> {
    const { game, terms } = view;
    const bare: Context = { game, terms, clock: deviceClock, newId: () => String(Math.random()) };
    const fresh = begin(bare, { kind: 'course', level: level.id }, await dealOfLevel(view, level, this.#search));
    const record = resumed(bare, fresh, this.#read(level.id).game) ?? fresh;
    const scale = await scaleOfAttempt(game, level, record, this.#search);
    return { level, scale, attempt: new Attempt({ ...bare, course: rulesOf(this.course, game, scale) }, record) };
  }

  /** Stores an attempt at a level, and the stars that it has won. Call it after each change. */
  keep({ record, stars = 0 }: Attempt): void {
    const { origin, save, solution, help, hints, paidAt, elapsed, helped, played } = record;
    if (origin.kind !== 'course') return;
    const old = this.#read(origin.level);
    const isKept = isUnderWay(record) && (!isUntouched(record) || helped);
    this.#write(origin.level, {
      version: 1,
      stars: Math.max(old.stars, helped ? 0 : stars),
      helpedStars: Math.max(old.helpedStars, helped ? stars : 0),
      played: Math.max(old.played, played),
      ...(isKept && { game: { save, solution, help, hints, paidAt, elapsed } }),
    });
    if (stars > 0) this.refresh();
  }

  #read(level: string): Kept {
    const unstored = this.#unstored.get(level);
    if (unstored || this.#key === undefined) return unstored ?? NOTHING;
    try {
      const kept: Kept | null = JSON.parse(localStorage.getItem(`${this.#key}:${level}`) ?? 'null');
      const isSound =
        kept?.version === 1 && [kept.stars, kept.helpedStars].every((stars) => [0, 1, 2, 3].includes(stars));
      return isSound ? kept : NOTHING;
    } catch {
      return NOTHING;
    }
  }

  #write(level: string, kept: Kept): void {
    this.#unstored.set(level, kept);
    if (this.#key === undefined) return;
    try {
      localStorage.setItem(`${this.#key}:${level}`, JSON.stringify(kept));
      this.#unstored.delete(level);
    } catch {
      this.isForgetful.value = true;
    }
  }
}

function resumed(
  { game, terms }: Context,
  fresh: AttemptRecord,
  kept: Unfinished | undefined,
): AttemptRecord | undefined {
  if (kept?.save?.board !== fresh.save.board) return undefined;
  const session = unlessRefused(() => Session.restore(game, kept.save));
  if (!session || (session.status !== 'playing' && !terms.isStuck?.(session.state))) return undefined;
  const record = { ...fresh, ...kept, status: session.status, score: session.score, helped: kept.help.length > 0 };
  // A countdown waits for the player.
  return isUntouched(record)
    ? record
    : { ...record, started: fresh.dealt, paused: game.timeLeft?.(session.state) !== undefined };
}
