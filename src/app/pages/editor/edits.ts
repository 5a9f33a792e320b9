import { type Cell, indexOf, isInside, type Size } from '../../../core/grid.ts';
import type { Level } from '../../../core/level.ts';
import type { EditorKit } from '../../contract/view.ts';

type Brushes = Pick<EditorKit, 'blank' | 'paint'>;

/** The cells on a straight stroke, both ends included, so that a fast pointer leaves no gaps. */
export function strokeBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    start + Math.round(((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

export function painted(level: Level, kit: Brushes, targets: readonly Cell[], brush: string): Level {
  const cells = [...level.cells];
  for (const cell of targets.filter((target) => isInside(level, target))) {
    const index = indexOf(level, cell);
    cells[index] = kit.paint?.(level.cells[index], brush) ?? brush;
  }
  return { ...level, cells };
}

/** The level cut or padded at its right and bottom. */
export function resized(level: Level, kit: Brushes, { width, height }: Size): Level {
  const cells = Array.from({ length: width * height }, (_, index) => {
    const cell = { x: index % width, y: Math.floor(index / width) };
    return isInside(level, cell) ? level.cells[indexOf(level, cell)] : kit.blank;
  });
  return { ...level, width, height, cells };
}

/** The level with the lines of one setting replaced where they stood. */
export function withSetting(level: Level, key: string, values: readonly string[]): Level {
  const place = level.settings.findIndex((setting) => setting.key === key);
  const others = level.settings.filter((setting) => setting.key !== key);
  const lines = values.map((value) => ({ key, value }));
  const end = key === 'name' ? 0 : others.length;
  return { ...level, settings: others.toSpliced(place < 0 ? end : place, 0, ...lines) };
}

export const nameOf = ({ settings }: Level): string | undefined =>
  settings.find(({ key }) => key === 'name')?.value || undefined;

/** A file name that every system takes, from a name that a user typed. */
export function fileNameOf(game: string, name = ''): string {
  const words = [...name.replace(/[^\p{L}\p{N}]+/gu, '-')].slice(0, 60).join('');
  return `${`${game}-${words}`.replace(/-+/g, '-').replace(/-$/, '')}.txt`;
}
