import './map.css';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { GameView } from '../play/view.ts';
import { Art, ArtDefs } from '../ui/Art.tsx';
import { Icon } from '../ui/Icon.tsx';
import { messages as shared } from '../ui/messages/index.ts';
import { Stars } from '../ui/Stars.tsx';
import type { Venue } from '../ui/venue.ts';
import { type Course, type CourseLevel, starsIn, type Winnings } from './course.ts';
import { LevelPicture } from './LevelPicture.tsx';
import { messages } from './messages/index.ts';

/** The way into a level: an address where the page has routes, and otherwise an act. */
export type WayIn = { readonly href: string } | { onClick(): void };

export interface MapProps {
  readonly venue: Venue;
  readonly course: Course;
  /** The view of each game of the course, by its id. */
  readonly views: Readonly<Record<string, Pick<GameView, 'game' | 'look'>>>;
  readonly won: Winnings;
  /** The level to go on with. */
  readonly current: CourseLevel;
  wayInto(level: CourseLevel): WayIn;
}

/** The stars won in some levels, of those that there are. */
export function StarTally(props: Pick<MapProps, 'venue' | 'won'> & { levels: readonly { id: string }[] }): JSX.Element {
  const { venue, won, levels } = props;
  const [count, total] = [starsIn(levels, won), levels.length * 3];
  return (
    <span class="star-tally" role="img" aria-label={messages(venue)('tally', { count, total })}>
      <Icon icon="star" />
      {venue.number(count)} / {venue.number(total)}
    </span>
  );
}

function Stop({
  venue,
  views,
  won,
  current,
  wayInto,
  level,
  number,
}: MapProps & { level: CourseLevel; number: number }): JSX.Element {
  const t = messages(venue);
  const { stars = 0, isHelped } = won.get(level.id) ?? {};
  const title = level.title?.();
  const label = [
    [t('level', { number }), title].filter(Boolean).join(' · '),
    stars > 0 && shared(venue)('stars', { count: stars }),
    isHelped && shared(venue)('play.helped'),
  ];
  const way = wayInto(level);
  const attributes = {
    class: `stop ${stars > 0 ? 'won' : ''}`,
    'data-level': number,
    'data-stars': stars,
    'aria-current': level === current && stars === 0 ? ('step' as const) : undefined,
    'aria-label': label.filter(Boolean).join(', '),
  };
  const face = (
    <>
      <LevelPicture venue={venue} view={views[level.game]} board={level.board} />
      <b>{number}</b>
      {level.badge && <Art art={level.badge} />}
      <span class="stop-stars">
        <Stars count={stars} venue={venue} />
        {isHelped && <Icon icon="hint" class="helped" />}
      </span>
      {title && (
        <span class="stop-title" dir="auto">
          {title}
        </span>
      )}
    </>
  );
  return (
    <li>
      {'href' in way ? (
        <a {...attributes} {...way}>
          {face}
        </a>
      ) : (
        <button type="button" {...attributes} {...way}>
          {face}
        </button>
      )}
    </li>
  );
}

/** The places of the levels at which chapters begin. The first level begins one, named or not. */
const chapterStarts = ({ levels }: Course): number[] =>
  levels.flatMap(({ chapter }, index) => (chapter || index === 0 ? index : []));

/** A course's levels by chapter, each with its board and stars. None is locked: one that will not yield can be skipped. */
export function CourseMap(props: MapProps & { readonly scrolls?: boolean }): JSX.Element {
  const { venue, course, views, won, scrolls = true } = props;
  const map = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (scrolls) map.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  const starts = chapterStarts(course);
  return (
    <div class="course-map" ref={map} style={{ '--cover-colour': course.pack?.art?.colour }}>
      {Object.entries(views).map(([game, { look }]) => (
        <ArtDefs key={game} look={look} />
      ))}
      {starts.map((start, index) => {
        const levels = course.levels.slice(start, starts[index + 1]);
        const chapter = levels[0].chapter?.();
        return (
          <section class="chapter" key={levels[0].id}>
            {chapter && (
              <div class="chapter-head">
                <h2 dir="auto">{chapter.name}</h2>
                <StarTally venue={venue} won={won} levels={levels} />
                {chapter.about && <p class="soft">{chapter.about}</p>}
              </div>
            )}
            <ol start={start + 1}>
              {levels.map((level, place) => (
                <Stop key={level.id} {...props} level={level} number={start + place + 1} />
              ))}
            </ol>
          </section>
        );
      })}
    </div>
  );
}
