import type { Level } from '../../../core/level.ts';

// How much of the author's work a change takes away, and whether it brings any. Both are counted in characters.

export interface Difference {
  readonly lost: number;
  readonly isAdding: boolean;
}

/** Between two texts, all that lies between their common start and their common end. */
export function typedDifference(before: string, after: string): Difference {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { lost: before.length - start - end, isAdding: after.length > start + end };
}

const lengthOfSettings = ({ settings }: Level): number => settings.reduce((sum, { value }) => sum + value.length, 0);

/** Between two levels, what was deleted from the settings. A row or a column that is cut off outweighs any of that. */
export function drawnDifference(before: Level, after: Level): Difference {
  const isCut = after.width < before.width || after.height < before.height;
  const lost = isCut ? Infinity : Math.max(0, lengthOfSettings(before) - lengthOfSettings(after));
  return { lost, isAdding: lost === 0 };
}
