// Small pieces of SVG, from which screenshots of imagined programs are made.
import { createRequire } from 'node:module';
import type { Chance } from '../../src/core/chance.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const between = (chance: Chance, least: number, most: number): number =>
  least + chance.fraction() * (most - least);
export const whole = (chance: Chance, least: number, most: number): number => least + chance.below(most - least + 1);
export const happens = (chance: Chance, share: number): boolean => chance.fraction() < share;
export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** Hue, saturation and lightness. */
export type Colour = readonly [number, number, number];

export const css = ([hue, saturation, lightness]: Colour, lighter = 0): string =>
  `hsl(${Math.round(hue) % 360},${Math.round(saturation)}%,${Math.round(Math.min(100, Math.max(0, lightness + lighter)))}%)`;

export const anyColour = (chance: Chance): Colour => [chance.below(360), chance.below(80), between(chance, 5, 95)];

export const rect = ({ x, y, width, height }: Box, fill: string, more = ''): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" ${more}/>`;

export const circle = (x: number, y: number, radius: number, fill: string, more = ''): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" ${more}/>`;

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export const text = (words: string, x: number, y: number, size: number, fill: string, more = ''): string =>
  `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" ${more}>${words}</text>`;

export const anyFont = (chance: Chance): string =>
  `font-family="${chance.pick(['sans-serif', 'serif', 'monospace'])}" font-weight="${chance.pick([400, 700])}"`;

const WORDS = 'Game Move View Help New Undo Score 1250 Level 7 Time 03:12 Pause Hint Best Left 48 Moves Options of the';

export const anyWords = (chance: Chance, count: number): string =>
  times(count, () => `${chance.pick(WORDS.split(' '))} `);

const { icons } = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json') as {
  icons: Record<string, { body: string }>;
};

/** Pictures that differ enough for a game to use them side by side. */
const EMOJI = Object.keys(icons).filter(
  (name) =>
    !/light|dark|medium|man|men|person|people|flag|face|clock|thirty|button|arrow|square|circle|moon|keycap|hand|heart|cat|mail|book|speaker|small/.test(
      name,
    ) && icons[name].body.length < 2500,
);

export const anyEmoji = (chance: Chance, count: number): string[] => chance.shuffle([...EMOJI]).slice(0, count);

/** An emoji around a point. */
export const emoji = (name: string, x: number, y: number, size: number): string =>
  `<g transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 32})">${icons[name].body}</g>`;

/** A regular polygon around a point, or a star if every other corner is drawn in by `dent`. */
export function polygon(x: number, y: number, radius: number, corners: number, more: string, dent = 1): string {
  const points = times(corners, (corner) => {
    const angle = (corner / corners) * 2 * Math.PI;
    const reach = radius * (corner % 2 ? dent : 1);
    return `${x + reach * Math.sin(angle)},${y - reach * Math.cos(angle)} `;
  });
  return `<polygon points="${points}" ${more}/>`;
}

export const gradient = (id: string, from: string, to: string, isRound = false): string => {
  const [tag, place] = isRound ? ['radialGradient', 'cx=".38" cy=".33" r=".7"'] : ['linearGradient', 'x2=".2" y2="1"'];
  return `<${tag} id="${id}" ${place}><stop stop-color="${from}"/><stop offset="1" stop-color="${to}"/></${tag}>`;
};
