import { computed, effect } from '@preact/signals';
import { Attempt } from '../../../attempt/attempt.ts';
import { holdsAllOf, trunkOf } from '../../../attempt/histories.ts';
import { type AttemptRecord, isLater, isUnderWay } from '../../../attempt/record.ts';
import { slotOf } from '../../../attempt/slots.ts';
import { type Course, type CourseLevel, rulesOf } from '../../../course/course.ts';
import { scaleOfAttempt } from '../../../course/par.ts';
import type { StarScale } from '../../../pack/stars.ts';
import { Play } from '../../../play/play.ts';
import { pageHidden } from '../../../ui/page-hidden.ts';
import { hrefOfSave } from '../../contract/addresses.ts';
import { courseOfOrigin } from '../../contract/courses.ts';
import { dressedFor } from '../../contract/dressing.ts';
import type { AppView } from '../../contract/view.ts';
import { contextOf, keeperOf } from '../../progress/attempts.ts';
import { isMidGame } from '../../progress/mid-game.ts';
import { keyOf, saves } from '../../progress/saves.ts';
import { goInstead, route } from '../../router/route.ts';
import { runJob } from '../../search/jobs.ts';
import { openSheets } from '../../ui/Sheet.tsx';
import { venue } from '../../ui/venue.ts';
import { t } from '../../widgets/messages/index.ts';
import { takeUp } from './open.ts';

/** A game in play in the app, where it is stored and has a place among the pages. */
export interface StoredPlay {
  readonly view: AppView;
  readonly play: Play;
  /** The level being played, its course, and what its stars ask for. */
  readonly onCourse?: { readonly course: Course; readonly level: CourseLevel; readonly scale: StarScale };
}

const isInView = computed(() => !pageHidden.value && openSheets.value.length === 0);

/** Stores another attempt at the board on show, and shows it in place of that. */
export async function showInstead({ view, play }: StoredPlay, record: AttemptRecord): Promise<void> {
  const [old, askedAt] = [play.record.peek(), route.peek()];
  const stored = await takeUp(view, record);
  // The address stays if it names the slot. One that names the old game would bring that back.
  const namesSlot = slotOf(old.origin) === slotOf(stored.origin) && location.hash !== hrefOfSave(old);
  if (route.peek() === askedAt) goInstead(namesSlot ? location.hash : hrefOfSave(stored));
}

export async function playStored(plain: AppView, record: AttemptRecord): Promise<StoredPlay> {
  const { origin } = record;
  const view = await dressedFor(plain, record.save.board, origin);
  const course = await courseOfOrigin(view, origin);
  const level = course?.levels.find(({ id }) => origin.kind === 'course' && id === origin.level);
  const onCourse = course && level && { course, level, scale: await scaleOfAttempt(view.game, level, record, runJob) };
  const attempt = new Attempt(contextOf(view, onCourse && rulesOf(onCourse.course, view.game, onCourse.scale)), record);
  const play: Play = new Play(view, attempt, {
    venue,
    search: runJob,
    isInView,
    keep: keeperOf(attempt),
    afterMove: () => view.afterMove?.(play),
    open: (next) => showInstead(stored, next),
    lesson: level?.lesson,
  });
  const stored: StoredPlay = { view, play, onCourse };
  return stored;
}

/** Keeps a game in step with other tabs and with backups that are merged in, until the returned function is called. */
export function followOtherTabs(play: Play): () => void {
  const key = keyOf(play.record.peek());
  async function catchUp(): Promise<void> {
    const asked = play.record.peek();
    const stored = await saves.get(key);
    const { record, seen } = play.attempt;
    if (record !== asked) return catchUp();
    if (!stored) return;
    if (isLater(record, stored)) return saves.put(key, record, seen);
    play.follow(stored);
    if (holdsAllOf(stored, record)) return;
    const branches = await saves.list(trunkOf(key));
    if (branches.some(({ value }) => holdsAllOf(value, record))) play.say(t('game.branched'));
  }
  const stops = [
    saves.watch((changed, isFromElsewhere) => isFromElsewhere && changed === key && catchUp()),
    // A tab that the browser froze has missed what the others said.
    pageHidden.subscribe((hidden) => hidden || catchUp()),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Keeps reminders back while a game goes on, until the returned function is called. */
export function holdReminders(play: Play): () => void {
  return effect(() => {
    isMidGame.value = isUnderWay(play.record.value) || play.scene.busy.value;
    return () => {
      isMidGame.value = false;
    };
  });
}
