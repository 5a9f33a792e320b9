// The tiles of imagined programs.
import type { Chance } from '../../src/core/chance.ts';
import type { GameId } from './boards.ts';
import {
  anyColour,
  anyEmoji,
  anyFont,
  between,
  type Colour,
  circle,
  css,
  emoji,
  gradient,
  grown,
  happens,
  polygon,
  rect,
  text,
  times,
  whole,
} from './paint.ts';

/** What a style is asked for: so many kinds, for cells of this size in pixels. */
export interface Order {
  readonly chance: Chance;
  readonly kinds: number;
  readonly width: number;
  readonly height: number;
}

export interface Tiles {
  /** Each kind, drawn in a cell at the origin. */
  readonly art: readonly string[];
  /** What is drawn over a tile, given whether the cell at an offset is of its kind. */
  readonly joints?: (kind: number, isSame: (dx: number, dy: number) => boolean) => string;
  /** The colours of tiles that fill their cells, which the ground must not have. */
  readonly fills?: readonly Colour[];
}

export interface Style {
  readonly games: readonly GameId[];
  /** The least and the most that a cell's height is of its width. */
  readonly shape?: readonly [number, number];
  draw(order: Order): Tiles;
}

export function palette({ chance, kinds }: Order): Colour[] {
  const [saturation, lightness] = [between(chance, 45, 100), between(chance, 42, 68)];
  const hues = chance.shuffle([0, 28, 55, 120, 180, 220, 275, 320]);
  const colours = hues.map((hue): Colour => [hue + chance.below(8), saturation, lightness + between(chance, -7, 7)]);
  if (happens(chance, 0.2)) colours[0] = [0, 0, chance.pick([25, 60, 92])];
  return Array.from({ length: kinds }, (_, kind) => colours[kind % colours.length]);
}

export const cellOf = ({ width, height }: Order) => ({ x: 0, y: 0, width, height });
export const each = ({ kinds }: Order, draw: (kind: number) => string): string[] =>
  Array.from({ length: kinds }, (_, kind) => draw(kind));

/** A pale plate, which may have an outline, a gap around it or a thick side. */
export function plate(order: Order, colour?: Colour): string {
  const { chance, width } = order;
  const face: Colour = colour ?? [chance.below(360), chance.below(60), between(chance, 80, 100)];
  const box = grown(cellOf(order), -chance.pick([0, 0.5, 1, width * 0.03, width * 0.07]));
  const round = `rx="${width * chance.pick([0, 0.05, 0.1, 0.2])}"`;
  const depth = happens(chance, 0.5) ? width * between(chance, 0.04, 0.16) : 0;
  const side = css([chance.below(360), 40, between(chance, 25, 60)]);
  const under = times(depth && 3, (step) => {
    const shift = (depth * (3 - step)) / 3;
    return rect({ ...box, x: box.x + shift, y: box.y + shift }, side, round);
  });
  const shade = gradient('face', css(face), css(face, -chance.pick([0, 0, 6, 14])));
  const line = `stroke="${css(face, -between(chance, 18, 80))}" stroke-width="${Math.max(1, width * between(chance, 0, 0.05))}"`;
  return `${shade}${under}${rect(box, 'url(#face)', `${round} ${line}`)}`;
}

export function symbol(kind: number, x: number, y: number, radius: number, more: string): string {
  const [corners, dent] = [
    [24, 1],
    [4, 1],
    [10, 0.5],
    [3, 1],
    [6, 1],
    [8, 0.55],
    [5, 1],
    [16, 0.75],
  ][kind % 8];
  return polygon(x, y, radius, corners, more, dent);
}

/** A character of a script that nobody writes. */
const strokes = (chance: Chance, x: number, y: number, width: number, height: number, ink: string): string => {
  const point = (): string => `${x + chance.fraction() * width} ${y + chance.fraction() * height}`;
  const path = times(whole(chance, 3, 6), () => `M${point()}Q${point()} ${point()}`);
  return `<path d="${path}" fill="none" stroke="${ink}" stroke-width="${width * 0.08}" stroke-linecap="round"/>`;
};

export const FEW: readonly GameId[] = ['samegame', 'match3'];
const ALL: readonly GameId[] = ['samegame', 'link', 'match3'];
const CENTRED = 'text-anchor="middle"';

/** The styles on which the reader is trained and tuned. */
export const TUNING_STYLES: Readonly<Record<string, Style>> = {
  merged: {
    games: ['samegame'],
    draw(order) {
      const { chance, width, height } = order;
      const fills = palette(order);
      const line = chance.pick([0, 1, 2, width * 0.07]);
      const ink = chance.pick(['#000', '#fff', '#ccc', '#333']);
      const sides = [
        [-1, 0, { x: 0, y: 0, width: line / 2, height }],
        [1, 0, { x: width - line / 2, y: 0, width: line / 2, height }],
        [0, -1, { x: 0, y: 0, width, height: line / 2 }],
        [0, 1, { x: 0, y: height - line / 2, width, height: line / 2 }],
      ] as const;
      return {
        fills,
        art: fills.map((fill) => rect(cellOf(order), css(fill), 'shape-rendering="crispEdges"')),
        joints: (_, isSame) => sides.map(([dx, dy, box]) => (isSame(dx, dy) ? '' : rect(box, ink))).join(''),
      };
    },
  },
  blocks: {
    games: FEW,
    draw(order) {
      const { chance, width, height } = order;
      const fills = palette(order);
      const box = grown(cellOf(order), -width * chance.pick([0, 0.02, 0.04, 0.1]));
      const round = `rx="${width * chance.pick([0, 0, 0.1, 0.22])}"`;
      const [bevel, shine, mark] = [chance.pick([0, 0.06, 0.14]), chance.pick([0, 8, 16]), chance.below(4)];
      const art = fills.map((fill, kind) => {
        const body = rect(box, css(fill, -14), round) + rect(grown(box, -width * bevel), `url(#b${kind})`, round);
        const sign =
          mark > 1 ? symbol(mark > 2 ? kind : 2, width / 2, height / 2, width * 0.3, `fill="${css(fill, 22)}"`) : '';
        return gradient(`b${kind}`, css(fill, shine), css(fill, -shine / 2)) + body + sign;
      });
      return { art, fills };
    },
  },
  marbles: {
    games: FEW,
    draw(order) {
      const { chance, width, height } = order;
      const radius = Math.min(width, height) * between(chance, 0.36, 0.5);
      const [shine, rim, hasShadow] = [chance.pick([0, 20, 40]), chance.pick([0, 1, 2]), happens(chance, 0.4)];
      const art = palette(order).map(
        (colour, kind) =>
          gradient(`m${kind}`, css(colour, shine), css(colour, -shine / 2), true) +
          (hasShadow ? circle(width * 0.55, height * 0.56, radius, '#0005') : '') +
          circle(width / 2, height / 2, radius, `url(#m${kind})`, `stroke="#222" stroke-width="${rim}"`),
      );
      return { art };
    },
  },
  gems: {
    games: FEW,
    shape: [0.95, 1.15],
    draw(order) {
      const { chance, width, height } = order;
      const radius = width * between(chance, 0.3, 0.52);
      const sameShape = happens(chance, 0.25) ? chance.below(8) : undefined;
      const rim = chance.pick([0, 1, width * 0.04]);
      const art = palette(order).map((colour, kind) => {
        const draw = (size: number, more: string): string =>
          symbol(sameShape ?? kind, width / 2, height / 2, size, more);
        return (
          gradient(`g${kind}`, css(colour, 18), css(colour, -15)) +
          draw(radius, `fill="url(#g${kind})" stroke="${css(colour, -30)}" stroke-width="${rim}"`) +
          draw(radius * 0.55, `fill="${css(colour, 10)}"`) +
          circle(width * 0.42, height * 0.38, radius * 0.12, '#fffb')
        );
      });
      return { art };
    },
  },
  sprites: {
    games: ALL,
    draw({ chance, kinds, width, height }) {
      const size = Math.min(width, height) * between(chance, 0.75, 1.05);
      return { art: anyEmoji(chance, kinds).map((name) => emoji(name, width / 2, height / 2, size)) };
    },
  },
  plates: {
    games: ['link', 'link', 'match3'],
    shape: [0.9, 1.35],
    draw(order) {
      const { chance, kinds, width, height } = order;
      const under = plate(order, happens(chance, 0.2) ? [chance.below(360), 50, between(chance, 20, 70)] : undefined);
      const size = Math.min(width, height) * between(chance, 0.6, 0.9);
      return { art: anyEmoji(chance, kinds).map((name) => under + emoji(name, width / 2, height / 2, size)) };
    },
  },
  mahjong: {
    games: ['link', 'link'],
    shape: [1.15, 1.45],
    draw(order) {
      const { chance, width, height } = order;
      const under = plate(order);
      const suit = strokes(chance, width * 0.2, height * 0.5, width * 0.6, height * 0.4, '#a21');
      const hasNumerals = happens(chance, 0.5);
      const pips = (count: number, draw: (x: number, y: number, pip: number) => string): string => {
        const across = count < 3 ? 1 : count < 9 ? 2 : 3;
        const down = Math.ceil(count / across);
        return times(count, (pip) =>
          draw(
            width * (0.1 + (0.8 * ((pip % across) + 0.5)) / across),
            height * (0.1 + (0.8 * (Math.floor(pip / across) + 0.5)) / down),
            pip,
          ),
        );
      };
      const faces = Array.from({ length: 42 }, (_, face) => {
        const count = (face % 9) + 1;
        const inks = ['#173', '#225', '#a21'];
        const numeral = hasNumerals ? text(`${count}`, width * 0.08, height * 0.22, width * 0.22, '#000') : '';
        if (face < 9)
          return (
            numeral +
            pips(count, (x, y, pip) =>
              circle(x, y, width * 0.08, 'none', `stroke="${inks[(pip + face) % 3]}" stroke-width="${width * 0.06}"`),
            )
          );
        if (face < 18)
          return (
            numeral +
            pips(count, (x, y) =>
              rect({ x: x - width * 0.04, y: y - height * 0.08, width: width * 0.08, height: height * 0.16 }, inks[0]),
            )
          );
        if (face < 27)
          return numeral + suit + strokes(chance, width * 0.25, height * 0.1, width * 0.5, height * 0.32, '#111');
        return face === 27
          ? ''
          : strokes(chance, width * 0.12, height * 0.12, width * 0.76, height * 0.76, chance.pick(inks));
      });
      chance.shuffle(faces);
      return { art: each(order, (kind) => under + faces[kind]) };
    },
  },
  lettered: {
    games: ['link', 'link', 'samegame'],
    shape: [0.8, 1.3],
    draw(order) {
      const { chance, width, height } = order;
      const under = plate(order);
      const size = Math.min(width, height) * between(chance, 0.35, 0.65);
      const font = `${CENTRED} ${anyFont(chance)}`;
      const letters = happens(chance, 0.4) ? 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789abdefghkmnrt' : undefined;
      const inks = happens(chance, 0.5) ? palette(order) : undefined;
      const ink = (kind: number): string => (inks ? css(inks[kind], -20) : '#111');
      return {
        art: each(
          order,
          (kind) =>
            under + text(letters?.[kind] ?? `${kind + 1}`, width / 2, height / 2 + size * 0.36, size, ink(kind), font),
        ),
      };
    },
  },
  numbered: {
    games: ['link'],
    shape: [1, 1.4],
    draw(order) {
      const { chance, kinds, width, height } = order;
      const under = plate(order);
      const names = anyEmoji(chance, kinds);
      const [family, size] = [whole(chance, 2, 6), width * between(chance, 0.24, 0.36)];
      const [x, y] = [chance.pick([0.2, 0.78]) * width, chance.pick([size + height * 0.04, height * 0.9])];
      const [ink, font] = [chance.pick(['#000', '#b11', '#127']), `${CENTRED} ${anyFont(chance)}`];
      const picture = (kind: number): string =>
        emoji(names[Math.floor(kind / family)], width / 2, height / 2, width * 0.55);
      return {
        art: each(order, (kind) => under + picture(kind) + text(`${(kind % family) + 1}`, x, y, size, ink, font)),
      };
    },
  },
  engraved: {
    games: ALL,
    shape: [1, 1.3],
    draw(order) {
      const { chance, width, height } = order;
      const fills = palette(order).map(([hue, saturation, lightness]): Colour => [hue, saturation * 0.6, lightness]);
      const under = happens(chance, 0.6) ? plate(order, anyColour(chance)) : undefined;
      const [ink, inset] = [chance.pick(['#000a', '#fffc', '#0006']), between(chance, 0.1, 0.28)];
      const grain = times(chance.pick([0, 30]), () =>
        circle(
          between(chance, 0.1, 0.9) * width,
          between(chance, 0.1, 0.9) * height,
          width / 20,
          chance.pick(['#fff3', '#0002']),
        ),
      );
      const sign = (): string =>
        strokes(chance, width * inset, height * inset, width * (1 - 2 * inset), height * (1 - 2 * inset), ink);
      return {
        fills,
        art: each(
          order,
          (kind) => (under ?? rect(cellOf(order), css(fills[kind]), `stroke="${ink}"`)) + grain + sign(),
        ),
      };
    },
  },
  badges: {
    games: FEW,
    draw(order) {
      const { chance, width, height } = order;
      const radius = width * between(chance, 0.28, 0.5);
      const [body, opacity] = [css(anyColour(chance)), chance.pick([1, 1, 0.8])];
      const [x, y] = [width, height].map((side) => side / 2 + radius * between(chance, -0.3, 0.3));
      const [shape, part] = [chance.below(8), between(chance, 0.45, 0.75)];
      const art = palette(order).map(
        (colour) =>
          `<g opacity="${opacity}">${circle(width / 2, height / 2, radius, body)}${symbol(shape, x, y, radius * part, `fill="${css(colour)}"`)}</g>`,
      );
      return { art };
    },
  },
  coloured: {
    games: ALL,
    draw(order) {
      const { chance, width, height } = order;
      const fills = palette(order);
      const box = grown(cellOf(order), -chance.pick([0, 1, width * 0.05]));
      const round = `rx="${width * chance.pick([0, 0.12, 0.5])}"`;
      const names = happens(chance, 0.5) ? anyEmoji(chance, order.kinds) : undefined;
      const sign = (kind: number): string =>
        names
          ? emoji(names[kind], width / 2, height / 2, width * 0.7)
          : text(`${kind + 1}`, width / 2, height * 0.66, width * 0.45, '#000', CENTRED);
      return { fills, art: each(order, (kind) => rect(box, css(fills[kind]), round) + sign(kind)) };
    },
  },
  bridged: {
    games: ['samegame'],
    draw(order) {
      const { width, height } = order;
      const fills = palette(order);
      const gap = width * 0.12;
      const body = grown(cellOf(order), -gap / 2);
      return {
        fills,
        art: fills.map((fill) => rect(body, css(fill), `rx="${gap}"`)),
        joints: (kind, isSame) =>
          (isSame(-1, 0) ? rect({ ...body, x: -width / 4, width: width / 2 }, css(fills[kind])) : '') +
          (isSame(0, -1) ? rect({ ...body, y: -height / 4, height: height / 2 }, css(fills[kind])) : ''),
      };
    },
  },
  rings: {
    games: FEW,
    draw(order) {
      const { width, height } = order;
      const ring = (radius: number, ink: string, thickness: number): string =>
        circle(width / 2, height / 2, width * radius, 'none', `stroke="${ink}" stroke-width="${width * thickness}"`);
      return { art: palette(order).map((colour) => ring(0.3, '#222', 0.26) + ring(0.3, css(colour), 0.2)) };
    },
  },
  faces: {
    games: FEW,
    draw(order) {
      const { width, height } = order;
      const eye = (x: number): string =>
        circle(width * x, height * 0.42, width * 0.13, '#fff') + circle(width * x, height * 0.44, width * 0.06, '#000');
      const mouth = rect({ x: width * 0.35, y: height * 0.68, width: width * 0.3, height: height * 0.06 }, '#311');
      const body = (colour: Colour): string =>
        rect(grown(cellOf(order), -width * 0.05), css(colour), `rx="${width * 0.35}"`);
      return { art: palette(order).map((colour) => body(colour) + eye(0.34) + eye(0.66) + mouth) };
    },
  },
  cards: {
    games: ['link', 'link'],
    shape: [1.1, 1.45],
    draw(order) {
      const { chance, width, height } = order;
      const under = plate(order);
      const [suits, size] = [whole(chance, 4, 6), width * between(chance, 0.22, 0.36)];
      const [x, y] = [chance.pick([0.12, 0.14, 0.66]) * width, chance.pick([size + height * 0.06, height * 0.92])];
      const [font, middle] = [anyFont(chance), y < height / 2 ? 0.62 : 0.4];
      const draw = (kind: number): string => {
        const [suit, rank] = [kind % suits, 'A23456789JK'[Math.floor(kind / suits)]];
        const ink = suit % 2 ? '#c00' : '#111';
        return (
          under +
          text(rank, x, y, size, ink, font) +
          symbol(suit, width * 0.52, height * middle, width * 0.28, `fill="${ink}"`)
        );
      };
      return { art: each(order, draw) };
    },
  },
  tokens: {
    games: ['link', 'match3'],
    draw({ chance, kinds, width, height }) {
      const disc = circle(
        width / 2,
        height / 2,
        width * 0.45,
        '#fdf3d8',
        `stroke="#b80" stroke-width="${width * 0.05}"`,
      );
      return { art: anyEmoji(chance, kinds).map((name) => disc + emoji(name, width / 2, height / 2, width * 0.6)) };
    },
  },
};
