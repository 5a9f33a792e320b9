import './map.css';
import type { ComponentChildren, JSX } from 'preact';
import { type Art, BACKGROUND, namedPicture } from '../core/art.ts';
import type { Pack } from '../pack/pack.ts';
import { Button } from '../ui/Button.tsx';
import { type MapProps, StarTally } from './CourseMap.tsx';
import { starsIn } from './course.ts';
import { messages } from './messages/index.ts';

/** The CSS variables that give a cover a pack's own colour and background. */
export function coverStyle(art: Art | undefined): Record<string, string | undefined> {
  const background = art && namedPicture(art, BACKGROUND);
  return { '--cover-colour': art?.colour, '--cover-picture': background && `url("${background}")` };
}

/** What stands over a pack's map: its title, the stars won, and the way on. `children` are more buttons. */
export function PackCover(props: MapProps & { pack: Pack; children?: ComponentChildren }): JSX.Element {
  const { venue, pack, course, won, current, wayInto, children } = props;
  const t = messages(venue);
  const { levels } = course;
  const done = levels.filter(({ id }) => won.has(id)).length;
  const isPerfect = starsIn(levels, won) === 3 * levels.length;
  return (
    <div class={`pack-cover mood-${levels[0].game}`} style={coverStyle(pack.art)}>
      {children && <div class="cover-buttons">{children}</div>}
      <h1 dir="auto">{pack.title}</h1>
      {pack.about && <p dir="auto">{pack.about}</p>}
      <StarTally venue={venue} won={won} levels={levels} />
      {done === levels.length ? (
        <p class="cover-done">{t(isPerfect ? 'map.perfect' : 'map.done')}</p>
      ) : (
        <Button icon="play" class="cover-play" data-action="continue" {...wayInto(current)}>
          {done === 0 && current === levels[0]
            ? t('map.start')
            : t('map.continue', { number: levels.indexOf(current) + 1 })}
        </Button>
      )}
    </div>
  );
}
