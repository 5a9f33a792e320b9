// What lies around and under a board: grounds, panels, toolbars, a phone's bars and a desktop's other windows.
import type { Chance } from '../../src/core/chance.ts';
import {
  anyColour,
  anyEmoji,
  anyFont,
  anyWords,
  type Box,
  between,
  type Colour,
  circle,
  css,
  emoji,
  gradient,
  grown,
  happens,
  rect,
  text,
  times,
  whole,
} from './paint.ts';

/** Fills a box with a plain, shaded, grainy, patterned or pictured ground. `id` keeps its definitions apart. */
export function ground(chance: Chance, box: Box, colour: Colour, id: string): string {
  const plain = rect(box, css(colour));
  const other: Colour = [colour[0] + chance.below(50), colour[1], colour[2] + between(chance, -25, 25)];
  const shaded = gradient(id, css(colour), css(other), happens(chance, 0.3)) + rect(box, `url(#${id})`);
  const pattern = (size: number, art: string, turn = 0): string =>
    `<pattern id="${id}p" width="${size}" height="${size}" patternUnits="userSpaceOnUse" patternTransform="rotate(${turn})">${art}</pattern>${rect(box, `url(#${id}p)`)}`;
  const ink = `${chance.pick(['#ffffff', '#000000'])}${whole(chance, 16, 48).toString(16)}`;
  const size = whole(chance, 8, 70);
  const half = { x: 0, y: 0, width: size / 2, height: size / 2 };
  const spot = (): [number, number] => [box.x + chance.fraction() * box.width, box.y + chance.fraction() * box.height];
  const reach = Math.min(box.width, box.height);
  const grounds = [
    () => plain,
    () => plain,
    () => plain,
    () => shaded,
    () =>
      shaded +
      pattern(
        97,
        times(500, () =>
          circle(chance.below(97), chance.below(97), between(chance, 0.6, 2.5), chance.pick(['#fff2', '#0002'])),
        ),
      ),
    () => plain + pattern(size, rect({ ...half, height: size }, ink), chance.pick([0, 45, 90, 30])),
    () =>
      shaded +
      pattern(
        size,
        chance.pick([
          circle(size / 2, size / 2, size / 5, ink),
          rect(half, ink) + rect({ ...half, x: size / 2, y: size / 2 }, ink),
        ]),
        chance.pick([0, 0, 45]),
      ),
    () => {
      const hills = times(whole(chance, 4, 40), () =>
        circle(
          ...spot(),
          reach * between(chance, 0.02, 0.3),
          css(anyColour(chance)),
          `opacity="${between(chance, 0.1, 0.5)}"`,
        ),
      );
      const things = anyEmoji(chance, whole(chance, 0, 7)).map((name) =>
        emoji(name, ...spot(), reach * between(chance, 0.15, 0.6)),
      );
      return `<clipPath id="${id}c">${rect(box, '#000')}</clipPath><g clip-path="url(#${id}c)">${shaded}${hills}<g opacity="${between(chance, 0.3, 0.9)}">${things.join('')}</g></g>`;
    },
  ];
  return chance.pick(grounds)();
}

/** A bar with words, buttons or icons. `samples` are the game's own tiles, which it may show as goals. */
export function bar(chance: Chance, box: Box, samples?: (x: number, y: number, size: number) => string): string {
  const colour: Colour = happens(chance, 0.6) ? [0, 0, chance.pick([15, 80, 94])] : anyColour(chance);
  const ink = colour[2] > 50 ? '#111' : '#fff';
  const { x, y, width, height } = box;
  const step = height * between(chance, 1, 2.5);
  const count = Math.min(Math.floor(width / step), whole(chance, 2, 9));
  const left = x + chance.pick([0, (width - count * step) / 2]);
  const names = anyEmoji(chance, count);
  const [sort, font] = [chance.below(5), anyFont(chance)];
  const item = (index: number): string => {
    const middle = left + (index + 0.5) * step;
    const button = rect(
      grown({ x: middle - step / 2, y, width: step, height }, -height * 0.08),
      css(colour, 12),
      `rx="${height / 6}" stroke="${ink}"`,
    );
    if (sort === 0 && samples) return samples(middle, y + height / 2, height * 0.6);
    return (sort === 1 ? button : '') + emoji(names[index], middle, y + height / 2, height * 0.65);
  };
  const words = text(
    anyWords(chance, Math.min(whole(chance, 2, 7), Math.floor(width / height / 2))),
    x + height / 3,
    y + height * 0.68,
    height * 0.5,
    ink,
    font,
  );
  return (happens(chance, 0.75) ? rect(box, css(colour)) : '') + (sort < 3 ? times(count, item) : words);
}

/** A window full of text. */
export function page(chance: Chance, box: Box): string {
  const [paper, ink] = chance.pick([
    ['#fff', '#222'],
    ['#1e1e1e', '#cdc'],
  ]);
  const [size, font] = [whole(chance, 11, 18), anyFont(chance)];
  const lines = times(Math.min(30, Math.floor(box.height / size / 1.5) - 1), (line) =>
    text(
      anyWords(chance, whole(chance, 0, Math.floor(box.width / size / 3.6))),
      box.x + 8,
      box.y + (line + 1) * size * 1.5,
      size,
      ink,
      font,
    ),
  );
  return rect(box, paper, 'stroke="#777"') + lines;
}

/** Rows of icons with captions, all different. */
export function icons(chance: Chance, box: Box, step: number): string {
  const [across, down] = [Math.floor(box.width / step), Math.floor(box.height / step / 1.2)];
  return anyEmoji(chance, Math.min(40, across * down))
    .map((name, index) => {
      const [x, y] = [box.x + ((index % across) + 0.5) * step, box.y + (Math.floor(index / across) + 0.5) * step * 1.2];
      return (
        emoji(name, x, y, step * 0.6) +
        text(anyWords(chance, 1), x, y + step / 2, step / 6, '#fff', 'text-anchor="middle"')
      );
    })
    .join('');
}

/** A desktop with icons, other windows and a task bar. */
export function desktop(chance: Chance, screen: Box): string {
  const { width, height } = screen;
  const windows = times(chance.below(3), () =>
    page(chance, {
      x: chance.below(width * 0.7),
      y: chance.below(height / 2),
      width: whole(chance, 300, 600),
      height: whole(chance, 200, 500),
    }),
  );
  return (
    ground(chance, screen, anyColour(chance), 'wall') +
    icons(chance, { ...screen, width: 80 * chance.below(4) }, 80) +
    windows +
    bar(chance, { x: 0, y: height - 40, width, height: 40 })
  );
}
