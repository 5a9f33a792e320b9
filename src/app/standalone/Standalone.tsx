import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Attempt } from '../../attempt/attempt.ts';
import type { AttemptRecord } from '../../attempt/record.ts';
import { CourseMap } from '../../course/CourseMap.tsx';
import { type CourseLevel, levelAfter } from '../../course/course.ts';
import { messages } from '../../course/messages/index.ts';
import { PackCover } from '../../course/PackCover.tsx';
import type { OpenLevel, Playthrough } from '../../course/playthrough.ts';
import type { SearchHost } from '../../host/host.ts';
import type { Pack } from '../../pack/pack.ts';
import { Play } from '../../play/play.ts';
import type { GameView } from '../../play/view.ts';
import { ArtDefs } from '../../ui/Art.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { pageHidden } from '../../ui/page-hidden.ts';
import { Toast } from '../ui/toast.tsx';
import { venue } from '../ui/venue.ts';
import { LevelScreen } from './LevelScreen.tsx';

interface Props {
  readonly pack: Pack;
  readonly views: Readonly<Record<string, GameView>>;
  readonly search: SearchHost['run'];
  readonly progress: Playthrough;
}

/** A level in play. `replaced` is the game that Again took the place of, which Undo brings back. */
interface Shown extends OpenLevel {
  readonly play: Play;
  readonly replaced?: AttemptRecord;
}

const t = messages(venue);
const isInView = computed(() => !pageHidden.value);

const SPEAKER = 'M4 9.5h3.5L12 5v14l-4.5-4.5H4z';

function SoundSwitch(props: { class?: string }): JSX.Element {
  const { soundOn } = venue.preferences;
  const path = SPEAKER + (soundOn.value ? 'M15.5 9.5a4 4 0 010 5M18 6.5a8 8 0 010 11' : 'M16 9.5l5 5M21 9.5l-5 5');
  const toggle = (): void => {
    soundOn.value = !soundOn.value;
  };
  return (
    <IconButton
      {...props}
      icon={{ path }}
      label={t('sound')}
      pressed={soundOn.value}
      data-action="sound"
      repeats
      onClick={toggle}
    />
  );
}

/** A pack's map, and whichever level is opened from it. Back leads from a level to the map. */
export function Standalone({ pack, views, search, progress }: Props): JSX.Element {
  const [shown, setShown] = useState<Shown>();
  const { course } = progress;

  function show(opened: OpenLevel, replaced?: AttemptRecord): void {
    const { level, attempt } = opened;
    const play = new Play(views[level.game], attempt, {
      venue,
      search,
      isInView,
      keep: (changed) => progress.keep(changed),
      open: (record) => replace(opened, record, attempt.record),
      lesson: level.lesson,
    });
    setShown({ ...opened, play, replaced });
  }

  function replace({ level, scale, attempt: old }: OpenLevel, record: AttemptRecord, replaced?: AttemptRecord): void {
    const attempt = new Attempt(old.context, record);
    progress.keep(attempt);
    show({ level, scale, attempt }, replaced);
  }

  async function open(level: CourseLevel): Promise<void> {
    if (history.state === null) history.pushState(level.id, '');
    else history.replaceState(level.id, '');
    const opened = await progress.open(level, views[level.game]);
    if (history.state === level.id) show(opened);
  }

  function followHistory(): void {
    const level = course.levels.find(({ id }) => id === history.state);
    progress.refresh();
    if (level) open(level);
    else setShown(undefined);
  }

  // Not by going back: in a frame that might take the page around it back too.
  function toMap(): void {
    history.replaceState('', '');
    followHistory();
  }

  useLayoutEffect(() => {
    if (history.state !== null) history.replaceState('', '');
    addEventListener('popstate', followHistory);
    addEventListener('storage', () => progress.refresh());
  }, []);

  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (document.hasFocus()) document.querySelector('main')?.focus({ preventScroll: true });
  }, [shown?.level]);

  function onward(from: CourseLevel): void {
    const next = levelAfter(course, from.id);
    if (next) open(next);
    else toMap();
  }

  function map(): JSX.Element {
    const wayInto = (level: CourseLevel): { onClick(): void } => ({ onClick: () => open(level) });
    const props = { venue, course, views, wayInto, won: progress.won.value, current: progress.current };
    return (
      <main class="page" tabIndex={-1}>
        <PackCover {...props} pack={pack}>
          <SoundSwitch />
        </PackCover>
        {progress.isForgetful.value && <p class="soft">{t('map.not-saved')}</p>}
        <CourseMap {...props} scrolls={false} />
      </main>
    );
  }

  return (
    <div class={`mood mood-${(shown?.level ?? pack.levels[0]).game}`} style={{ '--glow': pack.art?.colour }}>
      {shown && <ArtDefs look={shown.play.view.look} />}
      {shown ? (
        <LevelScreen
          key={shown.level.id}
          {...shown}
          title={pack.title}
          number={course.levels.indexOf(shown.level) + 1}
          menu={<SoundSwitch class="to-menu" />}
          onMap={toMap}
          onNext={() => onward(shown.level)}
          onReplace={(record, replaced) => replace(shown, record, replaced)}
        />
      ) : (
        map()
      )}
      <Toast />
      <p class="unseen" role="status">
        {venue.announcement}
      </p>
    </div>
  );
}
