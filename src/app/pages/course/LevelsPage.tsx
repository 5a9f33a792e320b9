import type { JSX } from 'preact';
import { CourseMap, StarTally } from '../../../course/CourseMap.tsx';
import { courseName, hrefOfLevel } from '../../contract/addresses.ts';
import type { GamePageProps } from '../../contract/view.ts';
import { placeIn } from '../../progress/next-level.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { venue } from '../../ui/venue.ts';
import { Page } from '../../widgets/Page.tsx';

/** The map of a game's own course. */
export function LevelsPage({ view }: GamePageProps): JSX.Element {
  const { id } = view.game;
  const map = useLoaded(async () => {
    const course = await view.course?.();
    return course && { course, ...(await placeIn(course)) };
  }, [view]);
  return (
    <Page
      title={courseName(id)}
      back="#/"
      actions={map && <StarTally venue={venue} won={map.won} levels={map.course.levels} />}
    >
      {map && (
        <CourseMap {...map} venue={venue} views={{ [id]: view }} wayInto={(level) => ({ href: hrefOfLevel(level) })} />
      )}
    </Page>
  );
}
