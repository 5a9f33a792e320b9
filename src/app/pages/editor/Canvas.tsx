import type { JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Board, PointedCells } from '../../../board/Board.tsx';
import { cellAfterKey } from '../../../board/Cells.tsx';
import { letterOf } from '../../../board/keys.ts';
import type { Drag } from '../../../board/pointer.ts';
import { Scene } from '../../../board/scene.ts';
import { unlessRefused } from '../../../core/errors.ts';
import { type Cell, cellAt, writeCell } from '../../../core/grid.ts';
import type { Level } from '../../../core/level.ts';
import { Art } from '../../../ui/Art.tsx';
import type { EditorKit } from '../../contract/view.ts';
import { announce, venue } from '../../ui/venue.ts';
import type { Revision } from './document.ts';
import { painted, strokeBetween } from './edits.ts';
import { drawingOf, lookOf } from './look.ts';
import { t } from './messages/index.ts';

/** Changes the level as it now stands. Successive changes with the same `gesture` are undone as one. */
export type Change = (edit: (level: Level) => Level, gesture?: unknown) => void;

interface CanvasProps {
  readonly kit: EditorKit;
  readonly revision: Revision;
  readonly change: Change;
}

function brushesOf(kit: EditorKit, level: Level): readonly string[] {
  // Settings that contradict each other may leave a game unable to say; the error is on show beside the text.
  return unlessRefused(() => kit.palette(level)) ?? [...new Set([...level.cells, kit.blank])];
}

/** The cell that an error is about, if it is about one. */
function faultyCells({ level, error, isAhead }: Revision): Cell[] {
  const at = level.places?.flatMap(({ line, column }, index) =>
    line === error?.place?.line && column === error.place.column ? cellAt(level, index) : [],
  );
  return !isAhead && at?.length === 1 ? at : [];
}

/** The board to paint on, and its palette. */
export function Canvas({ kit, revision, change }: CanvasProps): JSX.Element {
  const { level } = revision;
  const group = useId();
  const scene = useMemo(() => new Scene(lookOf(kit), venue, drawingOf(level)), [kit]);
  const brushes = useMemo(() => brushesOf(kit, level), [kit, level]);
  const [chosen, choose] = useState(brushes.find((each) => each !== kit.blank));
  const brush = chosen !== undefined && brushes.includes(chosen) ? chosen : brushes[0];
  const palette = useRef<HTMLFieldSetElement>(null);
  const stroke = useRef({ end: { x: 0, y: 0 }, done: new Set<string>() });
  useLayoutEffect(() => void scene.show(drawingOf(level)), [level]);
  useLayoutEffect(() => {
    palette.current?.querySelector(':checked')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [brush]);

  const paint = (cells: readonly Cell[], used: string, gesture?: unknown): void =>
    change((old) => painted(old, kit, cells, used), gesture);

  function onDrag({ phase, from, point }: Drag): void {
    if (phase === 'cancel') return;
    if (phase === 'start') stroke.current = { end: from, done: new Set() };
    const { end, done } = stroke.current;
    stroke.current.end = { x: Math.floor(point.x), y: Math.floor(point.y) };
    // A brush may add a layer, so a stroke paints each cell once.
    const fresh = strokeBetween(end, stroke.current.end).filter((cell) => !done.has(writeCell(cell)));
    for (const cell of fresh) done.add(writeCell(cell));
    if (fresh.length > 0) paint(fresh, brush, done);
  }

  function onKey(event: KeyboardEvent, cell: Cell): boolean {
    const key = letterOf(event);
    const next = event.shiftKey && cellAfterKey(event.key, cell, level);
    const turn = { '[': -1, ']': 1 }[key] ?? { BracketLeft: -1, BracketRight: 1 }[event.code];
    const typed = brushes.find((each) => each.toLowerCase() === key);
    if (next) {
      paint(strokeBetween(cell, next), brush);
      return false;
    }
    if (key === 'delete' || key === 'backspace') paint([cell], kit.blank);
    else if (typed !== undefined) {
      choose(typed);
      paint([cell], typed);
    } else if (turn) {
      const turned = brushes[(brushes.indexOf(brush) + turn + brushes.length) % brushes.length];
      choose(turned);
      announce(kit.name(turned, level));
    } else return false;
    return true;
  }

  return (
    <div
      class={`workbench-board ${revision.isAhead ? 'editor-behind' : ''}`}
      style={{ '--tallness': level.height / level.width }}
    >
      <PointedCells.Provider value={faultyCells(revision)}>
        <Board scene={scene} onCell={(cell) => paint([cell], brush)} onDrag={onDrag} onKey={onKey} />
      </PointedCells.Provider>
      <fieldset class="editor-palette" ref={palette} aria-label={t('palette')}>
        {brushes.map((each) => (
          <label key={each} title={`${kit.name(each, level)} (${each})`}>
            <Art art={kit.art(each, level)} />
            <input
              type="radio"
              name={group}
              value={each}
              aria-label={kit.name(each, level)}
              checked={each === brush}
              onChange={() => choose(each)}
            />
          </label>
        ))}
      </fieldset>
    </div>
  );
}
