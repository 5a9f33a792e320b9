import type { JSX } from 'preact';
import { allShifts, isRowShift, writeShift } from '../../games/loops/shifts.ts';
import type { Direction, LoopsState, Shift } from '../../games/loops/state.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import type { Venue } from '../../ui/venue.ts';
import { shiftName } from './words.ts';

export const ICONS: Record<Direction, IconName> = { R: 'right', L: 'left', U: 'up', D: 'down' };
const ORDER: readonly Direction[] = ['U', 'L', 'R', 'D'];
const PADLOCK = { path: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3' };

interface ArrowsProps {
  readonly state: LoopsState;
  readonly venue: Venue;
  readonly ended: boolean;
  /** The moves of a hint. The first is lit, and if there are several, each is numbered. */
  readonly advised: readonly string[];
  onShift(shift: Shift): void;
}

/** A button at each end of every line that moves, on the side that it shifts toward, and padlocks at the others. */
export function Arrows({ state, venue, ended, advised, onShift }: ArrowsProps): JSX.Element {
  const shifts = allShifts(state).sort((a, b) => ORDER.indexOf(a.direction) - ORDER.indexOf(b.direction));
  const locks = (state.mode === 'netslide' ? ORDER : []).map((direction) => ({
    direction,
    line: (isRowShift({ direction, line: 0 }) ? state.height : state.width) >> 1,
  }));
  return (
    <div class={`loops-arrows ${ended ? 'ended' : ''}`} data-repeats>
      {shifts.map((shift) => {
        const move = writeShift(shift);
        const steps = advised.flatMap((one, order) => (one === move ? order + 1 : []));
        return (
          <button
            key={move}
            type="button"
            class={`loops-end ${ICONS[shift.direction]} ${steps[0] === 1 ? 'advised' : ''}`}
            style={{ '--line': shift.line }}
            data-move={move}
            aria-label={shiftName(shift, venue)}
            aria-disabled={ended || undefined}
            onClick={() => ended || onShift(shift)}
          >
            <Icon icon={ICONS[shift.direction]} />
            {advised.length > 1 && steps.length > 0 && <b aria-hidden="true">{steps.join(',')}</b>}
          </button>
        );
      })}
      {locks.map(({ direction, line }) => (
        <span key={direction} class={`loops-end ${ICONS[direction]}`} style={{ '--line': line }}>
          <Icon icon={PADLOCK} />
        </span>
      ))}
    </div>
  );
}
