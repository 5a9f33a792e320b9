import { deviceClock } from '../../../../attempt/clock.ts';
import { readBoard } from '../../../../core/game.ts';
import { pentomino } from '../../../../games/pentomino/index.ts';
import { dealPuzzles } from '../../../../games/pentomino/sheet/dealing.ts';
import { type Puzzle, puzzleOf } from '../../../../games/pentomino/sheet/puzzle.ts';
import type { AppView } from '../../../contract/view.ts';
import { loadPack } from '../../../progress/packs.ts';
import { listSaves } from '../../../progress/saves.ts';

/** Which puzzles go on the worksheet. `source` is `played`, `course`, `pack` or the name of a preset. */
export interface Wish {
  readonly source: string;
  /** `''` for any. */
  readonly grade: string;
  readonly count: number;
  readonly seed: string;
  /** The id of the pack that the page was opened for. */
  readonly pack?: string;
}

/** Whether the wish says how many puzzles there are. */
export const isCounted = ({ source }: Wish): boolean => source !== 'played' && source !== 'pack';

/** The page stands still while an answer is looked for, so this is short. */
const ANSWER_MS = 1000;

function briefly(): () => boolean {
  const end = performance.now() + ANSWER_MS;
  return () => performance.now() > end;
}

function* answered(boards: readonly string[]): Generator<Puzzle> {
  for (const board of boards) yield puzzleOf(readBoard(pentomino, board), briefly());
}

async function sourceOf(view: AppView, { source, grade, seed, pack = '' }: Wish): Promise<Iterable<Puzzle>> {
  if (source === 'pack') {
    const { levels = [] } = (await loadPack(pack)) ?? {};
    return answered(levels.flatMap(({ game, board }) => (game === pentomino.id ? board : [])));
  }
  if (source === 'played') {
    const [latest] = await listSaves(pentomino.id);
    return answered([latest?.save.board ?? view.game.deal().board]);
  }
  if (source === 'course') {
    const { levels = [] } = (await view.course?.()) ?? {};
    return answered(levels.map(({ board }) => board).filter((board) => board.includes(`x-grade: ${grade}`)));
  }
  const settings = source === 'calendar' ? { date: deviceClock.day(Date.now()) } : { grade: grade || undefined };
  return dealPuzzles({ preset: source, settings, seed }, briefly);
}

/** Makes the puzzles one at a time, and lets the page answer in between. It ends early once they are not `isWanted`. */
export async function gatherPuzzles(view: AppView, wish: Wish, isWanted: () => boolean): Promise<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 20));
  await pause();
  for (const puzzle of await sourceOf(view, wish)) {
    await pause();
    puzzles.push(puzzle);
    if ((isCounted(wish) && puzzles.length === wish.count) || !isWanted()) break;
  }
  return puzzles;
}
