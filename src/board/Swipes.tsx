import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Cell } from '../core/grid.ts';
import { cellOf } from './pointer.ts';
import { withoutFlings } from './touch.ts';

const SWIPE_PX = 24;

interface SwipesProps {
  /** `from` is the cell that was pressed, unless the swipe began beside the grid. */
  onSwipe(direction: 'left' | 'right' | 'up' | 'down', from: Cell | undefined): void;
  readonly children: ComponentChildren;
}

/** Takes the swipes on a board and all round it. Each counts once, as soon as its direction is plain. */
export function Swipes({ onSwipe, children }: SwipesProps): JSX.Element {
  const press = useRef<PointerEvent | undefined>(undefined);
  const from = useRef<Cell | undefined>(undefined);

  function onPointerDown(event: PointerEvent): void {
    press.current = event.isPrimary && event.button === 0 ? event : undefined;
    from.current = cellOf(event.target);
  }

  function onPointerMove({ pointerId, buttons, clientX, clientY }: PointerEvent): void {
    const start = press.current;
    if (start?.pointerId !== pointerId || buttons === 0) return;
    const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PX) return;
    press.current = undefined;
    if (Math.abs(dx) > Math.abs(dy)) onSwipe(dx > 0 ? 'right' : 'left', from.current);
    else onSwipe(dy > 0 ? 'down' : 'up', from.current);
  }

  return (
    <div class="swipes" onPointerDown={onPointerDown} onPointerMove={onPointerMove} {...withoutFlings}>
      {children}
    </div>
  );
}
