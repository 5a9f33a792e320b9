import { computed, effect, signal } from '@preact/signals';
import { MODEST_MEGABYTES } from '../../../games/pentomino/solver/tally.ts';
import type { Outlook, OutlookTask } from '../../../games/pentomino/solver/tasks.ts';
import type { Stat } from '../../../play/view.ts';
import type { PentominoPlay } from '../../../views/pentomino/hand.ts';
import { noSolution } from '../../../views/pentomino/hints.ts';
import { runJob } from '../../search/jobs.ts';
import { t } from './messages/index.ts';
import { bareBoardOf } from './notebook/bare-board.ts';
import { bookOf, type Contents } from './notebook/book.ts';
import { formatCount, progressOf } from './notebook/totals.ts';

const COUNT_MS = 3000;

/** The counts tell whether a position can be won, so they come with the light, and are help as that is. */
const showsCounts = ({ coach }: PentominoPlay): boolean => coach.isOffered && coach.lightOn.value;

/** What the notebook of a game holds; `undefined` until it has been read. */
const contentsFor = (play: PentominoPlay): Contents | undefined => bookOf(play.state.value).contents.value;

/** How the position on show stands; `undefined` while it is being counted. */
const outlook = signal<Outlook | undefined>(undefined);

/** Counts the solutions that extend each position in turn, until the returned function is called. */
export function followOutlook(play: PentominoPlay): () => void {
  const position = computed(() => play.record.value.save.position);
  const found = computed(() => contentsFor(play));
  const size = computed(() => found.value?.kept.length);
  return effect(() => {
    const [board, contents] = [position.value, size.value === undefined ? undefined : found.peek()];
    outlook.value = undefined;
    if (!showsCounts(play) || !contents || play.status.value !== 'playing') return;
    const stopper = new AbortController();
    const { signal } = stopper;
    const input = { board, known: [...contents.byPattern.keys()], megabytes: MODEST_MEGABYTES };
    const job = { game: 'pentomino', task: 'outlook', input };
    const show = (answer: Outlook): void => {
      if (signal.aborted) return;
      outlook.value = answer;
      if (play.turns.peek() === 0 && answer.complete && answer.solutions === 0)
        play.say(noSolution(answer.reason, play.venue), 'bad');
    };
    runJob<OutlookTask>(job, { ms: COUNT_MS, signal, onProgress: ({ best }) => best && show(best) })
      .then(show)
      // The counts are an aid: without them the game goes on.
      .catch(() => {});
    return () => stopper.abort();
  });
}

export function stats(play: PentominoPlay): Stat[] {
  const progress = progressOf(bareBoardOf(play.state.value), contentsFor(play));
  const found = { label: t('stat.found'), value: progress.distinct };
  if (!showsCounts(play) || play.status.value === 'won') return [found, { label: t('stat.all'), value: progress.all }];
  const { solutions, distinct, families = 0, mirrors = 0, complete } = outlook.value ?? {};
  // Counted as “Found” is, with mirror images once, so that on an empty board the two make the total.
  const unfound = distinct === undefined ? undefined : Math.max(0, distinct - families);
  // Once only mirror images are left to find from here, those are what is counted.
  const onlyMirrors = complete && mirrors > 0 && unfound === 0;
  return [
    found,
    {
      label: t('stat.ahead'),
      value: formatCount(solutions, complete),
      tone: complete && !solutions ? 'bad' : undefined,
    },
    onlyMirrors
      ? { label: t('stat.mirrors'), value: formatCount(mirrors) }
      : { label: t('stat.new'), value: formatCount(unfound, complete) },
  ];
}
