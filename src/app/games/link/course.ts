import { readBoard } from '../../../core/game.ts';
import type { Course, CourseLevel } from '../../../course/course.ts';
import { type LinkState, link } from '../../../games/link/index.ts';
import { STONE } from '../../../games/link/state.ts';
import { gravityArt, STONE_ART } from '../../../views/link/marks.ts';
import { levelsIn } from '../../contract/chapters.ts';
import { CHAPTERS } from './chapters.ts';
import { t } from './messages/index.ts';

const WALL_ART = '<rect class="link-arrow" x="16" y="16" width="68" height="68" rx="10"/>';

const onIvory = (sign: string): string =>
  `<rect width="100" height="100" rx="24" fill="#fffaec"/><g color="#14694a" transform="translate(14 14) scale(.72)">${sign}</g>`;

/** What the levels that bring in no new rule teach, by id. */
const EARLY_LESSONS: Readonly<Record<string, 'margin' | 'quick' | 'stars' | 'shapes'>> = {
  2: 'margin',
  3: 'quick',
  4: 'stars',
  5: 'shapes',
};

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

/** The pair that the first level points out. */
const FIRST_PAIR = [
  { x: 2, y: 0 },
  { x: 3, y: 0 },
];

const met = new Set<string>();

// Without their lines, which a hint finds in a few milliseconds.
const files = import.meta.glob<string>('./levels/*.txt', { query: '?raw&board', import: 'default', eager: true });

const levels = levelsIn(files, CHAPTERS).map((level): CourseLevel => {
  const features = featuresOf(readBoard(link, level.board));
  const novelty = features.find(({ name }) => !met.has(name));
  for (const { name } of features) met.add(name);
  if (level.id === '1') return { ...level, lesson: () => ({ text: t('teach'), cells: FIRST_PAIR }) };
  const topic = EARLY_LESSONS[level.id];
  const text = novelty?.text ?? (topic && (() => t(`lesson.${topic}`)));
  return { ...level, badge: novelty?.badge, lesson: text && (() => ({ text: text() })) };
});

export const course: Course = { levels, hintLimit: 3 };
