import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { writeLevel } from '../../../core/text/write.ts';
import type { BestLines } from '../../../host/best-lines.ts';
import type { AssessTask } from '../../../host/tasks.ts';
import { Button } from '../../../ui/Button.tsx';
import type { AppView, EditorKit } from '../../contract/view.ts';
import { useJob } from '../../search/use-job.ts';
import { Verdict } from '../../ui/Verdict.tsx';
import { errorText } from '../../ui/venue.ts';
import { wordBestLines } from '../../widgets/review/best-lines-text.ts';
import { t as review } from '../../widgets/review/messages/index.ts';
import type { Change } from './Canvas.tsx';
import type { Revision } from './document.ts';
import { withSetting } from './edits.ts';
import { t } from './messages/index.ts';

interface AssessmentProps {
  readonly view: AppView;
  readonly kit: EditorKit;
  readonly revision: Revision;
  readonly change: Change;
}

/** A game's own assessment is a count or many games, which take longer than one line. */
const BEST_LINES_MS = 3000;
const OWN_MS = 8000;
const SETTLE_MS = 250;

/** What has been made: the mistake in it, or what the solver finds. Each change cancels the search before it. */
export function Assessment({ view: { game }, kit, revision, change }: AssessmentProps): JSX.Element {
  const { level } = revision;
  // Neither a name nor a comment changes the answer.
  const board = useMemo(
    () => (revision.error ? undefined : writeLevel(game.format, { ...withSetting(level, 'name', []), comments: [] })),
    [revision],
  );
  const job = useJob<AssessTask>(board ? { game: game.id, task: 'assess', input: { board } } : undefined, {
    ms: kit.Assessment ? OWN_MS : BEST_LINES_MS,
    delay: SETTLE_MS,
  });
  const error = revision.error ?? job.error;
  // Between answers the card keeps its height, or the text under it would jump at every key.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = card.current;
    if (!element || !job.isDone) return;
    element.style.minHeight = '';
    element.style.minHeight = `${element.offsetHeight}px`;
  }, [job.isDone]);

  function content(): JSX.Element {
    if (error !== undefined) return <Verdict tone="bad">{errorText(error)}</Verdict>;
    if (kit.Assessment) {
      if (job.answer === undefined) return <Verdict tone="busy">{t('checking')}</Verdict>;
      return <kit.Assessment answer={job.answer} level={level} onChange={(next) => change(() => next)} />;
    }
    const found = job.answer as BestLines | undefined;
    const { tone, title, detail } = wordBestLines(found, job.isDone);
    return (
      <>
        <Verdict tone={tone}>
          <strong>{title}</strong> {detail}
        </Verdict>
        {job.isDone && found?.clear?.result === 'unknown' && (
          <Button icon="clock" onClick={job.thinkLonger}>
            {review('think-longer')}
          </Button>
        )}
      </>
    );
  }

  return (
    <section
      class="card stack editor-assessment"
      aria-label={t('assessment')}
      ref={card}
      aria-live="polite"
      aria-busy={error === undefined && !job.isDone}
    >
      {content()}
    </section>
  );
}
