import './map.css';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../../core/grid.ts';
import { Art } from '../../../ui/Art.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { mediaSignal } from '../../../ui/preferences.ts';
import { Stars } from '../../../ui/Stars.tsx';
import { courseName } from '../../contract/addresses.ts';
import { originTitle } from '../../contract/titles.ts';
import type { AppView, Course, GamePageProps } from '../../contract/view.ts';
import { type LevelProgress, progress, starsOf } from '../../progress/stars.ts';
import { hrefOf } from '../../router/route.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { venue } from '../../ui/venue.ts';
import { Page } from '../../widgets/Page.tsx';

const isWide = mediaSignal('(min-width: 700px)');

/** The stops of a trail that winds to and fro, at 100 units a stop. */
function trailStops(count: number, columns: number): Cell[] {
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const along = index % columns;
    const column = row % 2 ? columns - 1 - along : along;
    const sway = along === 0 || along === columns - 1 ? 0 : Math.sin(index * 2.1) * 10;
    return { x: 80 + column * 100, y: 55 + row * 118 + sway };
  });
}

function trailPath(stops: readonly Cell[]): string {
  return stops
    .map(({ x, y }, index) => {
      const from = stops[index - 1];
      if (!from) return `M${x} ${y}`;
      const bend = from.x === x ? (x > 80 ? 85 : -85) : (x - from.x) / 2;
      return `C${from.x + bend} ${from.y} ${from.x === x ? x + bend : x - bend} ${y} ${x} ${y}`;
    })
    .join('');
}

interface TrailProps {
  readonly view: AppView;
  readonly course: Course;
  readonly won: readonly (LevelProgress | undefined)[];
}

function Trail({ view, course, won }: TrailProps): JSX.Element {
  const columns = isWide.value ? 6 : 3;
  const stops = trailStops(course.levels.length, columns);
  const size = { width: columns * 100 + 60, height: Math.ceil(stops.length / columns) * 118 + 10 };
  const next = won.findIndex((level) => !level);
  const nextLink = useRef<HTMLAnchorElement>(null);
  useEffect(() => nextLink.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <div class="trail" style={{ '--unit': `${100 / size.width}cqw` }}>
      <svg viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
        <path class="road" d={trailPath(stops)} />
        <path class="ahead" d={trailPath(stops)} />
        <path class="walked" d={trailPath(next < 0 ? stops : stops.slice(0, next + 1))} />
      </svg>
      <ol>
        {course.levels.map((level, index) => {
          const stars = starsOf(won[index]);
          const isHelped = stars > (won[index]?.stars ?? 0);
          const title = originTitle(view, { kind: 'course', level: level.id }, course);
          const label = [title, stars > 0 && t('stars', { count: stars }), isHelped && t('play.helped')];
          return (
            <li key={level.id} style={{ '--x': stops[index].x, '--y': stops[index].y }}>
              <a
                class={stars > 0 ? 'won' : ''}
                href={hrefOf(`${view.game.id}/level/${level.id}`)}
                aria-current={index === next ? 'step' : undefined}
                aria-label={label.filter(Boolean).join(', ')}
                title={title}
                ref={index === next ? nextLink : null}
              >
                {index + 1}
                {level.badge && <Art art={level.badge} />}
                {isHelped && <Icon icon="hint" class="helped" />}
              </a>
              {stars > 0 && <Stars count={stars} venue={venue} />}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** A course as a trail of levels with their stars. None is locked: a level that will not yield can be skipped. */
export function CourseMap({ view }: GamePageProps): JSX.Element {
  const { id } = view.game;
  const [course, records] = useLoaded(() => Promise.all([view.course?.(), progress.list(`${id}/`)]), [view]) ?? [];
  const won = course?.levels.map((level) => records?.find(({ key }) => key === `${id}/${level.id}`)?.value) ?? [];
  const total = won.reduce((sum, level) => sum + starsOf(level), 0);
  const tally = (
    <p class="star-tally">
      <Icon icon="star" />
      <span class="unseen">{t('stars', { count: total })}</span>
      <span aria-hidden="true">
        {formatNumber(total)} / {formatNumber(won.length * 3)}
      </span>
    </p>
  );
  return (
    <Page title={courseName(id)} back="#/" actions={course && tally}>
      {course && <Trail view={view} course={course} won={won} />}
    </Page>
  );
}
