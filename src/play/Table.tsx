import './play.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { MarkedCells, PointedCells } from '../board/Board.tsx';
import type { Mark } from '../board/marks.ts';
import type { Cell } from '../core/grid.ts';
import { Button } from '../ui/Button.tsx';
import { messages } from '../ui/messages/index.ts';
import { onOwnKey } from './commands.ts';
import { PlayOut } from './PlayOut.tsx';
import type { Play } from './play.ts';
import type { HintStep } from './view.ts';

const NO_CELLS: readonly Cell[] = [];
const NO_MARKS: readonly Mark[] = [];

/** The covered board cannot keep the focus, so the cover takes it, and gives it back when play goes on. */
function PauseCover({ play }: { play: Play }): JSX.Element {
  const t = messages(play.venue);
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = cover.current as HTMLElement;
    const before = (element.getRootNode() as Document | ShadowRoot).activeElement as HTMLElement | null;
    if (element.parentElement?.contains(before)) element.querySelector('button')?.focus();
    return () => {
      if (element.matches(':focus-within')) queueMicrotask(() => before?.focus());
    };
  }, []);
  return (
    <div class="pause-cover" ref={cover}>
      <h2>{t('play.paused')}</h2>
      <Button kind="primary" icon="play" onClick={() => play.togglePause()}>
        {t('play.resume')}
      </Button>
    </div>
  );
}

/** The game's own board and input, under the cover of a pause. Its attributes tell how the game stands. `shown` is drawn on it in place of a hint. */
export function Table({ play, shown }: { play: Play; shown?: Pick<HintStep, 'cells' | 'marks'> }): JSX.Element {
  const { game, controls } = play.view;
  const taught = play.venue.preferences.get(`${game.id}.taught`, false);
  const hasMoved = play.turns.value > 0;
  useEffect(() => {
    if (hasMoved) taught.value = true;
  }, [hasMoved]);
  const teaches = !hasMoved && (!taught.value || play.surroundings.lesson !== undefined);
  const example = useMemo(() => (teaches ? play.lesson : undefined), [play, teaches, play.status.value]);
  const { status, score, helped, paused = false } = play.record.value;
  // An open menu stops the clock, so it must not give time to study the board.
  const isVeiled = play.isTimed && hasMoved && status === 'playing' && !play.surroundings.isInView.value;
  const step = play.coach.step.value;
  const playedOut = step?.name === 'play-out' && play.coach.found.value?.reason;
  return (
    <div
      class="table"
      onKeyDownCapture={(event) => onOwnKey(event, play)}
      data-status={status}
      data-score={score}
      data-paused={`${paused}`}
      data-helped={`${helped}`}
    >
      <div class={`table-top ${paused || playedOut ? 'covered' : ''} ${isVeiled ? 'veiled' : ''}`}>
        <PointedCells.Provider value={(shown ?? step ?? example)?.cells ?? NO_CELLS}>
          <MarkedCells.Provider value={(shown ?? step)?.marks ?? NO_MARKS}>
            <controls.Table play={play} />
          </MarkedCells.Provider>
        </PointedCells.Provider>
      </div>
      {playedOut && <PlayOut play={play} reason={playedOut} />}
      {paused && <PauseCover play={play} />}
    </div>
  );
}
