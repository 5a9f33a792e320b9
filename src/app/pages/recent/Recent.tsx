import { turnsOf } from '../../../core/clock.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { hrefToResume } from '../../contract/addresses.ts';
import { courseOfOrigin } from '../../contract/courses.ts';
import { positionToShow } from '../../progress/saves.ts';
import '../../widgets/pages.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type AttemptRecord, isUnderWay } from '../../../attempt/record.ts';
import { Button } from '../../../ui/Button.tsx';
import { gameTitle } from '../../contract/titles.ts';
import type { AppView, GamePageProps } from '../../contract/view.ts';
import { listSaves } from '../../progress/saves.ts';
import { hrefOf } from '../../router/route.ts';
import { formatDate, formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { t as common } from '../../widgets/messages/index.ts';
import { Page } from '../../widgets/Page.tsx';
import { Snapshot } from '../../widgets/Snapshot.tsx';

const PAGE_SIZE = 12;

function RecentGame({ view, saved }: { view: AppView; saved: AttemptRecord }): JSX.Element {
  const state = useMemo(() => positionToShow(view.game, saved), [view, saved]);
  const { origin, save, score, status } = saved;
  const course = useLoaded(() => courseOfOrigin(view, origin), [view, saved]);
  const facts = [
    course?.pack?.title,
    common(`status.${isUnderWay(saved) ? 'playing' : status}`),
    t('moves', { count: turnsOf(save.moves).length }),
    score !== 0 && `${t('score')} ${formatNumber(score)}`,
    saved.helped && t('play.helped'),
  ];
  return (
    <li>
      <a class="card recent" href={hrefToResume(save.game, saved.id)}>
        <div class="recent-picture">{state ? <Snapshot look={view.look} state={state} /> : <Icon icon="pause" />}</div>
        <div>
          <h2>{gameTitle(view, saved, course)}</h2>
          <p>{facts.filter(Boolean).join(' · ')}</p>
          <p class="soft">{formatDate(saved.updated, { dateStyle: 'medium', timeStyle: 'short' })}</p>
        </div>
      </a>
    </li>
  );
}

/** Every game that was begun here, to take up again. */
export function Recent({ view }: GamePageProps): JSX.Element {
  const { id } = view.game;
  const games = useLoaded(() => listSaves(id), [view]);
  const [count, setCount] = useState(PAGE_SIZE);
  return (
    <Page title={t('page.recent')} back={hrefOf(id)}>
      {games?.length === 0 && <p class="card">{common('recent.none')}</p>}
      <ul class="recent-list">
        {games?.slice(0, count).map((saved) => (
          <RecentGame key={saved.id} view={view} saved={saved} />
        ))}
      </ul>
      {games && games.length > count && (
        <Button onClick={() => setCount(count + PAGE_SIZE)}>{common('recent.more')}</Button>
      )}
    </Page>
  );
}
