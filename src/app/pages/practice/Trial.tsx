import '../../../play/play.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Attempt } from '../../../attempt/attempt.ts';
import { begin } from '../../../attempt/begin.ts';
import { deviceClock } from '../../../attempt/clock.ts';
import type { Ruling } from '../../../core/drills.ts';
import type { RulingTask } from '../../../host/tasks.ts';
import { onGameKey } from '../../../play/commands.ts';
import { Play } from '../../../play/play.ts';
import { cellsOf, wordReason } from '../../../play/reasons.ts';
import { Stats } from '../../../play/stats.tsx';
import { Table } from '../../../play/Table.tsx';
import type { HintStep } from '../../../play/view.ts';
import { Button } from '../../../ui/Button.tsx';
import type { AppView } from '../../contract/view.ts';
import { actOnSaved, contextOf } from '../../progress/attempts.ts';
import { exerciseId, keepExercise } from '../../progress/practice.ts';
import type { Exercise } from '../../progress/traps.ts';
import { runJob } from '../../search/jobs.ts';
import { type Tone, Verdict } from '../../ui/Verdict.tsx';
import { errorText, venue } from '../../ui/venue.ts';
import { wordCost } from '../../widgets/review/grades-text.ts';
import { t } from './messages/index.ts';

const RULING_MS = 2500;

/** How the try at a position stands. `shown` is after the answer was asked for. */
type Stage = { readonly name: 'asking' | 'judging' | 'shown' } | { readonly name: 'ruled'; readonly ruling: Ruling };

/** A position in play, like a level of a pack without hints. Nothing of it is saved or collected. */
function playOf(view: AppView, exercise: Exercise, afterMove: () => void): Play {
  const context = contextOf(view, { hintLimit: 0, stars: () => 0 });
  const record = begin(context, { kind: 'course', pack: 'practice', level: exerciseId(exercise) }, exercise);
  const stats: AppView['words']['stats'] = (play) => view.words.stats(play).filter(({ isPar }) => !isPar);
  return new Play({ ...view, words: { ...view.words, stats } }, new Attempt(context, record), {
    venue,
    search: runJob,
    isInView: signal(true),
    keep: () => {},
    open: () => {},
    lesson: () => ({ text: '' }),
    afterMove,
  });
}

/** What is said of a move that was tried, and drawn on the board. Its reason must not give the answer away. */
function wordRuling({ view, state }: Play, { verdict, measure, grade }: Ruling): [Tone, string, HintStep['marks']?] {
  if (verdict === 'good') return ['good', t('right')];
  if (verdict !== 'mistake') return ['unsure', t(verdict)];
  if (!grade.losesWin) return ['bad', t('costly', { cost: wordCost(measure, grade.cost, grade.exact) })];
  const why = grade.reason ? wordReason(view.words, grade.reason, state.value, venue) : '';
  return ['bad', `${t('loses')} ${why}`, [{ kind: 'fault', cells: cellsOf(grade.reason?.cells) }]];
}

interface Props {
  readonly view: AppView;
  readonly exercise: Exercise;
  /** What the button that leads on says. */
  readonly onward: string;
  onNext(): void;
}

/** One position: the player makes a move, and any that is as good as the best solves it. */
export function Trial({ view, exercise, onward, onNext }: Props): JSX.Element {
  const { game } = view;
  const { board, goal, line, attempt } = exercise;
  const [stage, setStage] = useState<Stage>({ name: 'asking' });
  const play: Play = useMemo(() => playOf(view, exercise, judge), []);
  const note = (outcome: 'missed' | 'solved'): unknown =>
    keepExercise(game.id, { ...exercise, [outcome]: [deviceClock.day(Date.now())] });

  async function judge(): Promise<void> {
    const [move] = play.attempt.turns;
    setStage({ name: 'judging' });
    try {
      const job = { game: game.id, task: 'ruling', input: { board, goal, move, line } };
      const ruling = await runJob<RulingTask>(job, { ms: RULING_MS });
      if (ruling.verdict === 'good' || ruling.verdict === 'mistake')
        note(ruling.verdict === 'good' ? 'solved' : 'missed');
      setStage({ name: 'ruled', ruling });
    } catch (error) {
      reset('asking');
      play.say(errorText(error), 'bad');
    }
  }

  function reset(name: 'asking' | 'shown'): void {
    play.goBack(0);
    setStage({ name });
    if (name === 'shown') note('missed');
  }

  useLayoutEffect(play.begin.bind(play), []);
  // To practise a game's mistake is to learn about its board.
  useLayoutEffect(() => void (attempt && actOnSaved(view, attempt, (played) => played.seeSolver())), []);
  const isOpen = stage.name === 'asking' || stage.name === 'shown';
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): unknown => isOpen && onGameKey(event, play, { without: ['undo', 'redo'] });
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [isOpen]);

  const answer =
    stage.name === 'shown'
      ? view.words.showHint({ kind: 'winning', moves: line }, play.attempt.start, venue)
      : undefined;
  const notice = isOpen && play.notice.value;
  const [tone, text, marks]: [Tone, string, HintStep['marks']?] =
    stage.name === 'ruled'
      ? wordRuling(play, stage.ruling)
      : stage.name === 'judging'
        ? ['busy', t('judging')]
        : notice
          ? ['unsure', notice.text]
          : ['score', answer?.text ?? t(goal === 'clear' ? 'ask.win' : 'ask.best')];
  const verdict = stage.name === 'ruled' ? stage.ruling.verdict : stage.name;
  const isSolved = verdict === 'good';
  return (
    <>
      <Stats play={play} />
      <div class="practice-board" inert={!isOpen}>
        <Table play={play} shown={play.scene.busy.value ? {} : { cells: answer?.cells, marks }} />
      </div>
      <div class="practice-verdict" role="status" data-ruling={verdict}>
        <Verdict tone={tone}>{text}</Verdict>
      </div>
      <div class="workbench-tools">
        {stage.name === 'ruled' && !isSolved && (
          <Button kind="primary" icon="restart" data-action="try-again" onClick={() => reset('asking')}>
            {t('again')}
          </Button>
        )}
        {!isSolved && stage.name !== 'shown' && (
          <Button icon="eye" data-action="answer" disabled={stage.name === 'judging'} onClick={() => reset('shown')}>
            {t('answer')}
          </Button>
        )}
        {(isSolved || isOpen) && (
          <Button
            kind={isSolved ? 'primary' : 'plain'}
            icon="right"
            repeats={false}
            data-action="next"
            onClick={onNext}
          >
            {onward}
          </Button>
        )}
      </div>
    </>
  );
}
