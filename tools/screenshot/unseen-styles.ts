import { anyEmoji, between, circle, css, emoji, grown, polygon, rect, times } from './paint.ts';
import { cellOf, each, FEW, palette, plate, type Style, symbol } from './styles.ts';

/** Styles that are kept out of training and tuning, so that the benchmark shows how the reader meets new art. */
export const UNSEEN_STYLES: Readonly<Record<string, Style>> = {
  candies: {
    games: FEW,
    draw(order) {
      const { width, height } = order;
      const art = palette(order).map((colour, kind) => {
        const body = `<ellipse rx="${width * 0.42}" ry="${width * 0.27}" fill="${css(colour)}" stroke="${css(colour, -25)}"/>`;
        const stripe = rect({ x: -width * 0.05, y: -width * 0.24, width: width * 0.1, height: width * 0.48 }, '#fff8');
        return `<g transform="translate(${width / 2} ${height / 2}) rotate(${kind * 35})">${body}${stripe}</g>`;
      });
      return { art };
    },
  },
  bricks: {
    games: FEW,
    shape: [0.85, 1.1],
    draw(order) {
      const { width, height } = order;
      const fills = palette(order);
      const art = fills.map((fill) => {
        const stud = (at: number): string =>
          circle(
            width * (at % 2 ? 0.72 : 0.28),
            height * (at > 1 ? 0.72 : 0.28),
            width * 0.12,
            css(fill, 12),
            `stroke="${css(fill, -18)}"`,
          );
        return rect(grown(cellOf(order), -1), css(fill), `stroke="${css(fill, -30)}"`) + times(4, stud);
      });
      return { art, fills };
    },
  },
  flowers: {
    games: FEW,
    draw(order) {
      const { width, height } = order;
      const art = palette(order).map(
        (colour, kind) =>
          polygon(
            width / 2,
            height / 2,
            width * 0.46,
            10 + 2 * (kind % 3),
            `fill="${css(colour)}" stroke="#234"`,
            0.7,
          ) + circle(width / 2, height / 2, width * 0.14, '#fe8'),
      );
      return { art };
    },
  },
  dominoes: {
    games: ['link'],
    shape: [1.2, 1.5],
    draw(order) {
      const { width, height } = order;
      const under = plate(order);
      const half = (sign: number, y: number): string =>
        symbol(sign, width / 2, height * y, width * 0.24, `fill="${css([50 * sign, 70, 38])}"`);
      const bar = rect({ x: width * 0.15, y: height * 0.49, width: width * 0.7, height: height * 0.02 }, '#555');
      return { art: each(order, (kind) => under + bar + half(kind % 7, 0.27) + half(Math.floor(kind / 7), 0.73)) };
    },
  },
  stamps: {
    games: ['link'],
    shape: [1, 1.25],
    draw(order) {
      const { chance, kinds, width, height } = order;
      const edge = `stroke="#fff" stroke-width="${width * 0.08}" stroke-dasharray="${width * 0.08}"`;
      const size = width * between(chance, 0.5, 0.7);
      const stamp = (name: string, kind: number): string =>
        rect(grown(cellOf(order), -width * 0.07), css([kind * 83, 45, 80]), edge) +
        emoji(name, width / 2, height / 2, size);
      return { art: anyEmoji(chance, kinds).map(stamp) };
    },
  },
};
