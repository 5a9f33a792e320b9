import '../../ui/workbench.css';
import './practice.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { deviceClock } from '../../../attempt/clock.ts';
import { HARDEST_DRILL } from '../../../core/drills.ts';
import { unlessRefused } from '../../../core/errors.ts';
import { readBoard } from '../../../core/game.ts';
import type { DrillTask } from '../../../host/tasks.ts';
import { Button } from '../../../ui/Button.tsx';
import type { AppView, GamePageProps } from '../../contract/view.ts';
import { exerciseId, exerciseOf, practice } from '../../progress/practice.ts';
import { type Exercise, isDue, isLearnt, levelAfter } from '../../progress/traps.ts';
import { goBack, hrefOf } from '../../router/route.ts';
import { runJob } from '../../search/jobs.ts';
import { randomId } from '../../storage/ids.ts';
import { t as shell } from '../../ui/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Verdict } from '../../ui/Verdict.tsx';
import { Page } from '../../widgets/Page.tsx';
import { t } from './messages/index.ts';
import { Trial } from './Trial.tsx';

const DEAL_MS = 8000;

/** A position, and what is said of where it comes from. */
interface Turn {
  readonly exercise?: Exercise;
  about(): string;
}

/** The position that was asked for, or else the oldest that is due, or else a new one at the player's level. */
async function nextTurn({ game }: AppView, passed: readonly string[], asked: string | null): Promise<Turn> {
  const all = (await practice.list(`${game.id}/`)).map(({ value }) => value);
  const wanted = all.find((exercise) => exerciseId(exercise) === asked);
  if (wanted) return { exercise: wanted, about: () => t('from.review') };
  const today = deviceClock.day(Date.now());
  const due = all.filter((exercise) => isDue(exercise, today) && !passed.includes(exerciseId(exercise)));
  const oldest = due.sort((a, b) => a.at - b.at).find(({ board }) => unlessRefused(() => readBoard(game, board)));
  if (oldest) return { exercise: oldest, about: () => t('from.due', { count: due.length }) };
  const level = levelAfter(all);
  const waiting = all.filter((exercise) => !isLearnt(exercise)).length;
  const trap = await runJob<DrillTask>(
    { game: game.id, task: 'drill', input: { level } },
    { ms: DEAL_MS, seed: randomId() },
  );
  return {
    exercise: trap && exerciseOf(trap, { level }),
    about: () =>
      `${t('from.dealt', { level, most: HARDEST_DRILL })} ${waiting > 0 ? t('from.waiting', { count: waiting }) : ''}`,
  };
}

/** The player's own mistakes until they are solved, and then short positions with one trap each. */
export function Practice({ view, route }: GamePageProps): JSX.Element {
  const back = hrefOf(view.game.id);
  const asked = route.query.get('try');
  const [passed, setPassed] = useState<readonly string[]>([]);
  const loaded = useLoaded(
    async () => ({ passed, ...(await nextTurn(view, passed, passed.length === 0 ? asked : null)) }),
    [passed],
  );
  const { exercise, about } = (loaded?.passed === passed && loaded) || {};
  const isRetry = exercise && exerciseId(exercise) === asked && route.from !== undefined;
  const next = (): void => (isRetry ? goBack(back) : setPassed([...passed, exercise ? exerciseId(exercise) : '']));
  return (
    <Page title={shell('page.practice')} back={back} size="full" class="practice">
      <p class="soft practice-about" data-source={exercise && (exercise.level === undefined ? 'mistake' : 'dealt')}>
        {about?.()}
      </p>
      {exercise ? (
        <Trial
          key={exercise}
          view={view}
          exercise={exercise}
          onward={isRetry ? t('to-review') : shell('play.next')}
          onNext={next}
        />
      ) : (
        <div class="practice-board practice-waiting">
          <Verdict tone={about ? 'unsure' : 'busy'}>{t(about ? 'none-found' : 'dealing')}</Verdict>
          {about && <Button onClick={next}>{t('again')}</Button>}
        </div>
      )}
    </Page>
  );
}
