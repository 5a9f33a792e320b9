import { createChance } from '../../core/chance.ts';
import type { Deal } from '../../core/game.ts';

// Frozen: every past day's board follows from this file, so nothing in it may change.

const WIDTH = 7;
const HEIGHT = 8;

/** Each theme scatters so many mirrored pairs of its cells below the top two rows. */
const THEMES = [
  { goals: ['jelly'], moves: 26, pairs: { '?~': 8, '#': 1 } },
  { goals: ['biscuits'], moves: 24, pairs: { '#': 3, '#2': 2 } },
  { goals: ['locks', 'collect b 25'], moves: 24, pairs: { '?!': 4 } },
  { goals: ['jelly', 'biscuits'], moves: 28, pairs: { '?~': 4, '?~~': 1, '#': 2 } },
  { goals: ['collect r 30', 'collect g 30'], moves: 24, pairs: { _: 1, '#': 1 } },
  { goals: ['ingredients 2'], moves: 28, pairs: { '#': 1 } },
];

/** The puzzle of a calendar date, given as YYYY-MM-DD. Its `?` cells follow from the seed in its text. */
export function dailyDeal(date: string): Deal {
  const chance = createChance(`match3 daily ${date}`);
  const { goals, moves, pairs } = chance.pick(THEMES);
  const rows = Array.from({ length: HEIGHT }, () => Array<string>(WIDTH).fill('?'));
  const spots = chance.shuffle(Array.from({ length: 3 * (HEIGHT - 2) }, (_, i) => [i % 3, 2 + Math.floor(i / 3)]));
  Object.entries(pairs)
    .flatMap(([cell, count]) => Array<string>(count).fill(cell))
    .forEach((cell, i) => {
      const [x, y] = spots[i];
      rows[y][x] = cell;
      rows[y][WIDTH - 1 - x] = cell;
    });
  if (goals[0].startsWith('ingredients')) rows[0][3] = '&';
  const settings = ['colours: 5', `moves: ${moves}`, ...goals.map((goal) => `goal: ${goal}`), 'finale: yes'];
  const grid = rows.map((row) => row.join(' '));
  return { board: ['game: match3', ...settings, `seed: ${date}`, '', ...grid, ''].join('\n') };
}
