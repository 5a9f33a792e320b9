import { readBoard } from '../../../../core/game.ts';
import { readPair } from '../../../../core/grid.ts';
import { runSearch } from '../../../../core/search.ts';
import { type LinkEvent, type LinkState, link } from '../../../../games/link/index.ts';
import { solver } from '../../../../games/link/solver/index.ts';
import { STONE } from '../../../../games/link/state.ts';
import type { Course, CourseLevel } from '../../../play/view.ts';
import { gravityArt, STONE_ART } from '../marks.ts';
import { t } from '../messages/index.ts';
import boards from './boards.json';
import { starsOf } from './goals.ts';

const WALL_ART = '<rect class="link-arrow" x="16" y="16" width="68" height="68" rx="10"/>';

const onIvory = (sign: string): string =>
  `<rect width="100" height="100" rx="24" fill="#fffaec"/><g color="#14694a" transform="translate(14 14) scale(.72)">${sign}</g>`;

const OPENING_LESSONS = ['lesson.margin', 'lesson.quick', 'lesson.stars', 'lesson.shapes'] as const;

/** A rule that a level uses, with what is said and shown on the first level that does. */
interface Feature {
  readonly name: string;
  readonly badge: string;
  text(): string;
}

function featuresOf({ gravity, margin, cells }: LinkState): Feature[] {
  const [slides, hasStones] = [gravity !== 'none', cells.includes(STONE)];
  const way = (): string => t('lesson.gravity', { way: t(`slides.${gravity}`) });
  return [
    slides && { name: gravity, badge: onIvory(gravityArt(gravity)), text: way },
    hasStones && { name: 'stones', badge: STONE_ART, text: () => t('lesson.stones') },
    hasStones && slides && { name: 'shelves', badge: STONE_ART, text: () => t('lesson.shelves') },
    !margin && { name: 'wall', badge: onIvory(WALL_ART), text: () => t('lesson.wall') },
  ].filter((feature) => feature !== false);
}

const met = new Set<string>();

const levels = boards.map((board, index): CourseLevel => {
  const start = readBoard(link, board);
  const features = featuresOf(start);
  const novelty = features.find(({ name }) => !met.has(name));
  for (const { name } of features) met.add(name);
  let line: readonly string[] | undefined;
  // Solving a level takes a few milliseconds, which is cheaper than shipping every line.
  const solve = (): readonly string[] => (line ??= runSearch((context) => solver.solve(start, {}, context)).moves);
  const opening = OPENING_LESSONS[index - 1];
  const text = novelty?.text ?? (opening && (() => t(opening)));
  return {
    id: String(index + 1),
    board,
    badge: novelty?.badge,
    get solution() {
      return solve();
    },
    lesson:
      index === 0
        ? () => ({ text: t('teach'), cells: readPair(start, solve()[0]) })
        : text && (() => ({ text: text() })),
  };
});

export const course: Course<LinkState, LinkEvent> = { levels, stars: (_, play) => starsOf(play) };
