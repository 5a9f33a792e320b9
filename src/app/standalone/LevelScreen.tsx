import '../../play/play.css';
import '../pages/game/game.css';
import '../pages/game/result/result.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { restart } from '../../attempt/begin.ts';
import { type AttemptRecord, isUnderWay, isUntouched } from '../../attempt/record.ts';
import type { CourseLevel } from '../../course/course.ts';
import { messages } from '../../course/messages/index.ts';
import { type GoalProps, LandingStars, LevelLine, NextStar } from '../../course/StarGoal.tsx';
import { type Commands, onGameKey } from '../../play/commands.ts';
import { MessageLine } from '../../play/MessageLine.tsx';
import { Stats } from '../../play/stats.tsx';
import { Table } from '../../play/Table.tsx';
import { Toolbar } from '../../play/Toolbar.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../ui/messages/index.ts';

interface Props extends GoalProps {
  readonly level: CourseLevel;
  readonly title: string;
  readonly number: number;
  readonly replaced?: AttemptRecord;
  /** The button that stands where the app has its menu. */
  readonly menu: JSX.Element;
  onMap(): void;
  onNext(): void;
  onReplace(record: AttemptRecord, replaced?: AttemptRecord): void;
}

function Ending({ play, scale }: GoalProps): JSX.Element {
  const { stars, record } = play.attempt;
  const { title, detail } = play.view.words.ending(play);
  return (
    <div class={`message result ${record.status}`}>
      <div class="result-head">
        {stars !== undefined && <LandingStars count={stars} venue={play.venue} />}
        <strong>{title}</strong>
      </div>
      <div class="result-body">
        {detail && <p>{detail}</p>}
        <NextStar play={play} scale={scale} />
        {record.helped && (
          <p class="with-help">
            <Icon icon="hint" />
            {t('play.helped')}
          </p>
        )}
      </div>
    </div>
  );
}

/** One level, laid out as on the app's page of play. */
export function LevelScreen(props: Props): JSX.Element {
  const { play, scale, level, title, number, replaced, menu, onMap, onNext, onReplace } = props;
  const words = messages(play.venue);
  const status = play.status.value;
  const hasEnded = !isUnderWay(play.record.value) && !play.scene.busy.value;
  function again(): void {
    const { context, record } = play.attempt;
    onReplace(restart(context, record), isUntouched(record) ? replaced : record);
  }
  const commands: Commands = { another: again, bringBack: replaced && (() => onReplace(replaced)) };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => onGameKey(event, play, commands);
    const stop = play.begin();
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      stop();
    };
  }, [play]);
  return (
    <main class={`play ${hasEnded ? 'ended' : ''}`} tabIndex={-1}>
      <IconButton class="way-out" icon="map" label={words('map.name')} data-action="back" onClick={onMap} />
      <div class="heading">
        <h1 dir="auto">{title}</h1>
        <p>{[words('level', { number }), level.title?.()].filter(Boolean).join(' · ')}</p>
      </div>
      {menu}
      <Stats play={play} />
      <LevelLine key={play.record.peek().id} play={play} scale={scale} number={number} />
      <Table key={play} play={play} />
      {hasEnded ? <Ending play={play} scale={scale} /> : <MessageLine play={play} />}
      <Toolbar play={play} commands={commands}>
        <Button
          kind="tool"
          class={status === 'over' && hasEnded ? 'primary' : ''}
          icon="restart"
          data-action="again"
          onClick={again}
        >
          {t('play.again')}
        </Button>
        {status === 'won' && (
          <Button kind="tool" class="primary" icon="right" repeats={false} data-action="next" onClick={onNext}>
            {t('play.next')}
          </Button>
        )}
      </Toolbar>
    </main>
  );
}
