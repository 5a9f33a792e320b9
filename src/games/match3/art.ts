import { OWN_BLOCKER } from './format.ts';
import type { Match3Blocker } from './state.ts';

// Every drawing is SVG for a cell of 100×100, of flat shapes only: no gradient, filter or id, so it can be repeated
// in one document and is cheap to paint.

interface Look {
  /** Body, shade and light. */
  readonly paint: readonly [string, string, string];
  readonly outline: string;
  /** What is drawn on the body. */
  readonly detail: string;
}

const line = (path: string, colour: string, width: number, opacity = 1): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round" stroke-opacity="${opacity}"/>`;

const shape = (path: string, colour: string, more = ''): string => `<path d="${path}" fill="${colour}" ${more}/>`;

const disc = (x: number, y: number, radius: number, colour: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

const slab = (inset: number, radius: number, colour: string, left = 0, top = 0): string =>
  `<rect x="${inset + left}" y="${inset + top}" width="${100 - 2 * inset}" height="${100 - 2 * inset}" rx="${radius}" fill="${colour}"/>`;

const scaled = (scale: number, content: string, lift = 0): string =>
  `<g transform="translate(${50 - 50 * scale} ${50 - 50 * scale - lift}) scale(${scale})">${content}</g>`;

const gloss = (path: string): string => line(path, '#fff', 6, 0.8);

/** A star, a gem, a heart, a ball, a cushion and a wedge: no two colours share a shape. */
export const LOOKS: Readonly<Record<string, Look>> = {
  y: {
    paint: ['#ffcf26', '#d18700', '#ffe98a'],
    outline: 'M50 13 62 36 87 40 69 59 73 84 50 73 27 84 31 59 13 40 38 36Z',
    detail: gloss('M49 25 42 41 29 43'),
  },
  p: {
    paint: ['#a855f7', '#6421b8', '#cf9dff'],
    outline: 'M50 11 85 49 50 87 15 49Z',
    detail: gloss('M46 25 30 43'),
  },
  r: {
    paint: ['#f5333f', '#a50e26', '#ff7a76'],
    outline: 'M50 83C28 68 15 55 15 38 15 17 42 13 50 33 58 13 85 17 85 38 85 55 72 68 50 83Z',
    detail: gloss('M23 39Q23 27 34 27'),
  },
  b: {
    paint: ['#2b9bff', '#1157c2', '#7cc8ff'],
    outline: 'M50 14A35 35 0 1 1 50 84 35 35 0 1 1 50 14Z',
    detail: gloss('M26 43Q29 28 44 24'),
  },
  g: {
    paint: ['#3fcb4a', '#17852f', '#92ec7c'],
    outline: 'M28 19H72Q81 19 81 28V70Q81 79 72 79H28Q19 79 19 70V28Q19 19 28 19Z',
    detail: gloss('M27 42V32Q27 27 32 27H44'),
  },
  k: {
    paint: ['#ff8fcb', '#d4468f', '#ffc9e6'],
    outline: 'M50 15Q54 15 85 73 87 80 79 80H21Q13 80 15 73 46 15 50 15Z',
    detail: gloss('M47 30 35 51'),
  },
  '?': {
    paint: ['#b9aaa0', '#75655c', '#d5c9c1'],
    outline: 'M35 17H65L83 35V63L65 81H35L17 63V35Z',
    detail: line('M39 40C39 26 61 26 61 39 61 48 50 47 50 56M50 68V68.5', '#4a3a31', 7),
  },
};

export const RAINBOW_COLOURS = [...'rygbpk'].map((letter) => LOOKS[letter].paint[0]);

function body({ paint: [colour, shade, light], outline, detail }: Look): string {
  const coat = (paint: string, width: number): string =>
    shape(outline, paint, `stroke="${paint}" stroke-width="${width}" stroke-linejoin="round"`);
  return `<g transform="translate(0 5)" opacity=".3">${coat('#000', 13)}</g><g transform="translate(0 2)">${coat(shade, 13)}</g>${coat(colour, 8)}${scaled(0.62, coat(light, 8), -1)}${scaled(0.56, coat(colour, 8), -4)}${detail}`;
}

/** Draws the plain sweet of a colour, on which specials and blockers build. */
export type Bodies = (letter: string) => string;

export const ownBody: Bodies = (letter) => body(LOOKS[letter]);

function stripes(shade: string): string {
  const bars = 'M30 41H70M30 59H70';
  const tips = 'M13 37 1 50 13 63ZM87 37 99 50 87 63Z';
  return `${line(bars, shade, 13)}${line(bars, '#fff', 8)}${shape(tips, '#fff', `stroke="${shade}" stroke-width="3" stroke-linejoin="round"`)}`;
}

function burst(radius: number, inner: number, points: number): string {
  const corners = Array.from({ length: 2 * points }, (_, i) => {
    const [angle, reach] = [(i * Math.PI) / points, i % 2 ? inner : radius];
    return `${(50 + reach * Math.sin(angle)).toFixed(1)} ${(50 - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(' ')}Z`;
}

/** Four vanes, like a toy windmill's. */
export function blades(shade: string): string {
  const vane = (turn: number): string =>
    shape(
      'M50 50Q8 52 6 8 50 2 50 50Z',
      '#fff',
      `stroke="${shade}" stroke-width="4" stroke-linejoin="round" transform="rotate(${turn} 50 50)"`,
    );
  return [0, 90, 180, 270].map(vane).join('');
}

function sweet(letter: string, mark: string, plain: string): string {
  const [, shade, light] = LOOKS[letter].paint;
  if (mark === '*') {
    const wrapper = shape(burst(49, 38, 12), '#fff', `stroke="${light}" stroke-width="3" stroke-linejoin="round"`);
    return `${wrapper}${disc(50, 50, 35, shade)}${disc(50, 50, 32, '#2a1410')}${scaled(0.68, plain)}`;
  }
  if (mark === '+') return blades(shade) + scaled(0.58, plain);
  if (mark === '-') return scaled(0.94, plain) + stripes(shade);
  if (mark === '|') return `${scaled(0.94, plain)}<g transform="rotate(90 50 50)">${stripes(shade)}</g>`;
  return plain;
}

function rainbow(): string {
  const swirl = RAINBOW_COLOURS.map((colour, i) =>
    shape('M50 50Q32 30 50 10A40 40 0 0 1 84.6 30Q58.3 24.4 50 50Z', colour, `transform="rotate(${i * 60} 50 50)"`),
  );
  return `${disc(50, 54, 44, '#0005')}${disc(50, 50, 44, '#fff')}${swirl.join('')}${shape(burst(17, 6, 4), '#fff')}${gloss('M21 40Q25 25 40 20')}`;
}

function biscuit(layers: number): string {
  const [top, edge] = [
    ['#efc47c', '#b98338'],
    ['#d99a4e', '#96591f'],
    ['#b26a33', '#6b3612'],
  ][layers - 1];
  const stack = Array.from({ length: layers }, (_, i) => {
    const y = 7 + (layers - 1 - i) * 9;
    const height = 82 - (layers - 1) * 9;
    const sheet = (drop: number, colour: string): string =>
      `<rect x="6" y="${y + drop}" width="88" height="${height}" rx="14" fill="${colour}"/>`;
    return sheet(6, i > 0 ? '#fff3dc' : edge) + sheet(3, edge) + sheet(0, top);
  });
  const middle = 48 - (layers - 1) * 4.5;
  // The dots count the layers, as on a die.
  const dots = Array.from({ length: layers }, (_, i) => disc(50 + (i - (layers - 1) / 2) * 21, middle, 7, edge));
  const rim = `<rect x="15" y="16" width="70" height="${64 - (layers - 1) * 9}" rx="8" fill="none" stroke="${edge}" stroke-width="3.5" stroke-dasharray="1 9" stroke-linecap="round"/>`;
  return stack.join('') + rim + dots.join('');
}

function chocolate(): string {
  const chunk = (x: number, y: number): string =>
    `<g transform="translate(${x} ${y})">${shape('M0 0H42L0 42Z', '#b8744a')}${shape('M42 0V42H0Z', '#3a1a0c')}${shape('M7 7H35V35H7Z', '#7b4122')}${line('M12 19V12H20', '#d9a179', 3)}</g>`;
  return slab(1, 9, '#e9b98f') + slab(3.5, 7, '#2a1107') + chunk(7, 7) + chunk(51, 7) + chunk(7, 51) + chunk(51, 51);
}

function cherries(): string {
  const cherry = (x: number, y: number): string =>
    disc(x, y, 22, '#fff') +
    disc(x, y, 19, '#8c0a24') +
    disc(x - 1, y - 2, 16, '#e0173c') +
    line(`M${x - 10} ${y - 3}q1-7 8-8`, '#fff', 4, 0.85);
  const stalks = 'M29 52Q36 26 56 12 58 36 70 56';
  const leaf = shape('M56 12Q76 0 91 19 70 30 56 12Z', '#58c944', 'stroke="#fff" stroke-width="3"');
  return line(stalks, '#fff', 10) + cherry(28, 67) + cherry(71, 72) + line(stalks, '#3f8f2b', 5) + leaf;
}

function cage(): string {
  const bars = 'M9 9 91 91M91 9 9 91';
  const padlock = `${line('M43 48V42A7 7 0 0 1 57 42V48', '#1d2430', 9)}${line('M43 48V42A7 7 0 0 1 57 42V48', '#e6ebf2', 4)}<rect x="37" y="47" width="26" height="20" rx="5" fill="#e6ebf2" stroke="#1d2430" stroke-width="3"/>${disc(50, 57, 3, '#1d2430')}`;
  return `${line(bars, '#1d2430', 10)}<g stroke-dasharray="8 8">${line(bars, '#cbd3de', 5)}</g>${padlock}`;
}

/** Top, edge and light of a blocker: wood gives way to any match, stone to blasts alone, and mint spreads. */
const MATERIALS = {
  wood: ['#a9693a', '#5e3317', '#e0b083'],
  stone: ['#98a3b3', '#4d5768', '#d5dce6'],
  mint: ['#8fe3b8', '#2b8a63', '#e2fff0'],
};

/** A blocker that a level defines shows its rules: round if it falls, frothy if it spreads, wrapped in the colour that opens it. */
function ownBlocker({ hit, falls, spreads }: Match3Blocker, layers: number, bodyOf: Bodies): string {
  const letters = hit.includes('match') ? [] : hit.filter((cause) => cause in LOOKS);
  const isStone = hit.every((cause) => cause === 'blast');
  const [top, edge, light] = LOOKS[letters[0]]?.paint ?? MATERIALS[isStone ? 'stone' : spreads ? 'mint' : 'wood'];
  const form = (inset: number, colour: string, drop = 0): string => {
    const bubbles = Array.from({ length: spreads ? 8 : 0 }, (_, i) =>
      disc(
        Math.round(50 + 32 * Math.sin(i * 0.785 + 0.39)),
        Math.round(48 + drop + 32 * Math.cos(i * 0.785 + 0.39)),
        21 - inset,
        colour,
      ),
    );
    return slab(spreads ? inset + 12 : inset, falls || spreads ? 50 : 12, colour, 0, drop - 2) + bubbles.join('');
  };
  let face: string;
  if (letters.length > 0) {
    const marks = letters
      .slice(0, 3)
      .map(
        (letter, i, { length }) =>
          `<g transform="translate(${(i - (length - 1) / 2) * 24})">${scaled(length > 1 ? 0.28 : 0.42, bodyOf(letter), 2)}</g>`,
      );
    face = line('M50 10V86M12 48H88', '#fff', 12) + disc(50, 48, 27, edge) + disc(50, 48, 24, '#fff') + marks.join('');
  } else if (isStone)
    face =
      line('M18 30 28 17H46M66 78 80 66', light, 4) +
      scaled(0.6, shape(burst(48, 24, 8), edge) + shape(burst(26, 13, 8), light), 2);
  else if (spreads)
    face = disc(36, 38, 9, light) + disc(63, 56, 12, light) + disc(38, 66, 5, light) + disc(64, 28, 4, light);
  else if (falls)
    face =
      line('M18 50Q20 26 42 17M30 56Q30 42 40 34M38 70Q46 62 48 54M60 72Q74 68 80 54', light, 3) +
      disc(58, 30, 4, edge) +
      disc(69, 38, 4, edge) +
      disc(57, 43, 4, edge);
  else face = line('M14 34H86M14 62H86', edge, 3) + line('M20 78 80 18', edge, 15) + line('M20 78 80 18', light, 10);
  // The dots count the layers, as a biscuit's do.
  const gap = Math.min(15, 76 / layers);
  const dots = Array.from({ length: layers }, (_, i) =>
    disc(Math.round(50 + (i - (layers - 1) / 2) * gap), 86, gap * 0.36, '#fff'),
  );
  const count =
    layers > 1 ? line(`M${50 - ((layers - 1) * gap) / 2} 86h${(layers - 1) * gap}`, '#2a1107', 19) + dots.join('') : '';
  return form(5, edge, 4) + form(6, top) + face + count;
}

/** A tile, by its spelling without jelly. An empty cell, a hole and a blocker without a definition have no drawing. */
export function tileArt(tile: string, blockers: readonly Match3Blocker[] = [], bodyOf = ownBody): string {
  const [, name, layers] = OWN_BLOCKER.exec(tile) ?? [];
  const blocker = blockers.find((each) => each.name === name);
  if (name) return blocker ? ownBlocker(blocker, Number(layers) || blocker.layers, bodyOf) : '';
  if (tile.endsWith('!')) return scaled(0.92, tileArt(tile.slice(0, -1), blockers, bodyOf)) + cage();
  if (tile[0] in LOOKS) return sweet(tile[0], tile.slice(1), bodyOf(tile[0]));
  if (tile[0] === '#') return biscuit(Number(tile[1] ?? 1));
  return tile === '@' ? rainbow() : tile === '%' ? scaled(0.9, chocolate()) : tile === '&' ? cherries() : '';
}

/** The chocolate square under a cell. Squares alternate, like a chessboard's. */
export function squareArt(isDark: boolean, { x, y } = { x: 0, y: 0 }): string {
  return (
    slab(0, 0, '#2b160e', x * 100, y * 100) +
    slab(2, 10, isDark ? '#573222' : '#643b28', x * 100, y * 100) +
    slab(4, 9, isDark ? '#452619' : '#512f1f', x * 100, y * 100 + 1.5)
  );
}

/** One or two layers of jelly. The second is far lighter, so that it differs in greyscale too. */
export function jellyArt(layers: number): string {
  if (layers === 0) return '';
  const shine = line('M12 28V20Q12 12 20 12H28', '#fff', 4, 0.9);
  if (layers === 1) return slab(2, 16, '#b5f3ee') + slab(6, 13, '#63b9bd') + shine;
  return slab(1, 16, '#fff') + slab(5, 13, '#5fd4d8') + slab(9, 11, '#fff') + slab(12, 9, '#b9f4f1') + shine;
}
