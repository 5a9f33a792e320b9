// Draws a screenshot of an imagined program, and says what a right reading of it is.
import sharp from 'sharp';
import { type Chance, createChance } from '../../src/core/chance.ts';
import type { Size } from '../../src/core/grid.ts';
import { anyBoard, type Board, type GameId, withOddities } from './boards.ts';
import {
  anyColour,
  type Box,
  between,
  type Colour,
  css,
  gradient,
  grown,
  happens,
  rect,
  times,
  whole,
} from './paint.ts';
import type { Style, Tiles } from './styles.ts';
import { bar, desktop, ground, icons, page } from './surroundings.ts';

/** The smallest grid that holds every tile, with the kind of each cell or −1, and its place in the picture. */
export interface Truth extends Size {
  readonly cells: readonly number[];
  readonly area: Box;
}

export interface Scene {
  readonly game: GameId;
  readonly style: string;
  readonly file: Buffer;
  /** Absent from a picture with no board. */
  readonly truth?: Truth;
}

export interface SceneWishes {
  readonly styles: Readonly<Record<string, Style>>;
  /** Whether to scale and compress it, as a messenger would. */
  readonly isSent?: boolean;
  /** The size of a phone's screen, to draw on that. */
  readonly phone?: Size;
  /** Whether some tiles are like no other. */
  readonly hasOddities?: boolean;
}

const PHONES = [
  { width: 720, height: 1280 },
  { width: 750, height: 1334 },
  { width: 1080, height: 2160 },
];
const DESKTOPS = [
  { width: 1366, height: 768 },
  { width: 1440, height: 900 },
  { width: 1920, height: 1080 },
];

interface Layout {
  readonly screen: Box;
  /** The program's window, and the board in it. */
  readonly window: Box;
  readonly area: Box;
  /** The height of each bar, which is 0 in a picture that is cropped to the board. */
  readonly barHeight: number;
}

function layOut(chance: Chance, board: Size, shape: number, phone?: Size): Layout {
  const sort = phone ? 'phone' : chance.pick(['crop', 'window', 'window', 'window', 'phone', 'desktop']);
  const snap = happens(chance, 0.6) ? Math.floor : (value: number): number => value;
  const sized = (pitch: number): Size => ({
    width: snap(pitch) * board.width,
    height: snap(snap(pitch) * shape) * board.height,
  });
  const fitting = ({ width, height }: Size): number => Math.min(width / board.width, height / board.height / shape);
  if (sort === 'phone') {
    const screen = { x: 0, y: 0, ...(phone ?? chance.pick(PHONES)) };
    const size = sized(fitting({ width: screen.width * chance.pick([1, 0.97, 0.9]), height: screen.height * 0.66 }));
    const y = snap(screen.height * 0.2 + chance.fraction() * (screen.height * 0.7 - size.height));
    return {
      screen,
      window: screen,
      area: { ...size, x: snap((screen.width - size.width) / 2), y },
      barHeight: screen.height * 0.06,
    };
  }
  const desk = sort === 'desktop' ? chance.pick(DESKTOPS) : undefined;
  const size = sized(
    Math.min(
      between(chance, 26, 72),
      fitting(desk ? { width: 1000, height: desk.height - 260 } : { width: 1100, height: 800 }),
    ),
  );
  const barHeight = sort === 'crop' ? 0 : whole(chance, 22, 40);
  const most = sort === 'crop' ? chance.pick([0, 6, 20]) : chance.pick([0, 12, 60, desk ? 60 : 160]);
  const [side, above, below] = [0, 2, 1].map((bars) => chance.below(most + 1) + bars * barHeight);
  const outer = { width: Math.ceil(size.width + 2 * side), height: Math.ceil(size.height + above + below) };
  const screen = { x: 0, y: 0, ...(desk ?? outer) };
  const [x, y] = [chance.below(screen.width - outer.width + 1), chance.below(screen.height - outer.height + 1)];
  return { screen, window: { ...outer, x, y }, area: { ...size, x: x + side, y: y + above }, barHeight };
}

/** A colour that no tile fills its cell with. */
function groundColour(chance: Chance, { fills = [] }: Tiles): Colour {
  const colour: Colour = happens(chance, 0.3) ? [0, 0, chance.pick([0, 12, 80, 93, 100])] : anyColour(chance);
  const isNear = ([hue, saturation, lightness]: Colour): boolean =>
    Math.abs(lightness - colour[2]) < 22 &&
    Math.abs(saturation - colour[1]) < 40 &&
    (saturation === 0 || Math.cos(((hue - colour[0]) * Math.PI) / 180) > 0.6);
  return fills.some(isNear) ? groundColour(chance, { art: [], fills }) : colour;
}

function drawBoard(chance: Chance, game: GameId, board: Board, area: Box, tiles: Tiles): string {
  const { cells } = board;
  const [width, height] = [area.width / board.width, area.height / board.height];
  const snap = happens(chance, 0.5) && !tiles.fills ? Math.round : (value: number): number => value;
  const place = (at: number): Box => ({
    x: snap(area.x + (at % board.width) * width),
    y: snap(area.y + Math.floor(at / board.width) * height),
    width,
    height,
  });
  const colour = groundColour(chance, tiles);
  const frame = grown(area, width * chance.pick([0.05, 0.15, 0.4]));
  const panel = happens(chance, 0.4)
    ? rect(
        frame,
        css(colour),
        `rx="${width / 5}" fill-opacity="${chance.pick([0.6, 1, 1])}" stroke="${css(anyColour(chance))}" stroke-width="${chance.pick([0, 2, width / 8])}"`,
      )
    : '';
  const slots = happens(chance, game === 'match3' ? 0.7 : 0.2)
    ? chance.pick(['chequer', 'lines', 'squares'])
    : undefined;
  const [contrast, opacity] = [
    between(chance, 4, 12) * (colour[2] > 50 ? -1 : 1),
    `opacity="${chance.pick([0.6, 1])}"`,
  ];
  const slot = (at: number): string => {
    if (!slots || (game === 'match3' && cells[at] < 0)) return '';
    if (slots === 'squares')
      return rect(grown(place(at), -width * 0.04), css(colour, contrast), `rx="${width / 10}" ${opacity}`);
    if (slots === 'lines') return rect(place(at), 'none', `stroke="${css(colour, 2 * contrast)}"`);
    return rect(
      place(at),
      css(colour, ((at % board.width) + Math.floor(at / board.width)) % 2 ? contrast : 0),
      opacity,
    );
  };
  const selected = happens(chance, 0.12) ? chance.below(cells.length) : -1;
  const tile = (at: number): string => {
    if (cells[at] < 0) return '';
    const isSame = (dx: number, dy: number): boolean =>
      (at % board.width) + dx >= 0 &&
      (at % board.width) + dx < board.width &&
      cells[at + dx + dy * board.width] === cells[at];
    const mark =
      at === selected
        ? rect(
            { x: 1, y: 1, width: width - 2, height: height - 2 },
            chance.pick(['none', '#fc03']),
            'stroke="#f80" stroke-width="2"',
          )
        : '';
    return `<g transform="translate(${place(at).x} ${place(at).y})"><use href="#kind${cells[at]}"/>${tiles.joints?.(cells[at], isSame) ?? ''}${mark}</g>`;
  };
  const light = happens(chance, 0.08)
    ? gradient('light', '#ffffff10', '#00000028', true) + rect(area, 'url(#light)')
    : '';
  return panel + times(cells.length, slot) + times(cells.length, tile) + light;
}

function truthOf({ width, height, cells }: Board, area: Box, scale: number): Truth {
  const taken = cells.flatMap((kind, at) => (kind < 0 ? [] : at));
  const [columns, rows] = [taken.map((at) => at % width), taken.map((at) => Math.floor(at / width))];
  const [left, right, top, bottom] = [
    Math.min(...columns),
    Math.max(...columns) + 1,
    Math.min(...rows),
    Math.max(...rows) + 1,
  ];
  const [across, down] = [(area.width / width) * scale, (area.height / height) * scale];
  return {
    width: right - left,
    height: bottom - top,
    cells: cells.slice(top * width, bottom * width).filter((_, at) => at % width >= left && at % width < right),
    area: {
      x: area.x * scale + left * across,
      y: area.y * scale + top * down,
      width: (right - left) * across,
      height: (bottom - top) * down,
    },
  };
}

const render = ({ width, height }: Size, body: string) =>
  sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`),
  ).removeAlpha();

/** A screenshot of a game. The same seed gives the same scene, clean or sent. */
export async function drawScene(seed: string, { styles, isSent, phone, hasOddities }: SceneWishes): Promise<Scene> {
  const chance = createChance(seed);
  const game = chance.pick<GameId>(['samegame', 'link', 'match3']);
  const style = chance.pick(
    Object.keys(styles).flatMap((name) => styles[name].games.flatMap((id) => (id === game ? name : []))),
  );
  const plain = anyBoard(game, chance);
  const board = hasOddities ? withOddities(game, plain, chance) : plain;
  const { screen, window, area, barHeight } = layOut(
    chance,
    board,
    between(chance, ...(styles[style].shape ?? [1, 1])),
    phone,
  );
  const pitch = area.width / board.width;
  const tiles = styles[style].draw({ chance, kinds: board.kinds, width: pitch, height: area.height / board.height });
  const sample = (x: number, y: number, size: number): string =>
    `<use href="#kind${chance.below(board.kinds)}" transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / pitch})"/>`;
  const bars = [window.y, window.y + barHeight, window.y + window.height - barHeight];
  const body = [
    `<defs>${times(board.kinds, (kind) => `<g id="kind${kind}">${tiles.art[kind]}</g>`)}</defs>`,
    window.width < screen.width ? desktop(chance, screen) : '',
    ground(chance, window, groundColour(chance, tiles), 'ground'),
    drawBoard(chance, game, board, area, tiles),
    barHeight > 0 ? bars.map((y) => bar(chance, { ...window, y, height: barHeight }, sample)).join('') : '',
  ];
  const picture = render(screen, body.join(''));
  if (!isSent)
    return { game, style, file: await picture.png({ compressionLevel: 2 }).toBuffer(), truth: truthOf(board, area, 1) };
  const width = Math.round(screen.width * Math.min(0.95, Math.max(between(chance, 0.45, 0.9), 22 / pitch)));
  // Scaling the SVG itself would draw it anew, and sharper than a scaled screenshot is.
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  const scaled = sharp(data, { raw: info }).resize({
    width,
    kernel: chance.pick(['lanczos3', 'linear', 'cubic'] as const),
  });
  const file = await scaled
    .toFormat(chance.pick(['jpeg', 'jpeg', 'webp'] as const), { quality: whole(chance, 55, 88) })
    .toBuffer();
  return { game, style, file, truth: truthOf(board, area, width / screen.width) };
}

/** A screenshot with no board in it. */
export async function drawOther(seed: string): Promise<Scene> {
  const chance = createChance(seed);
  const screen = { x: 0, y: 0, ...chance.pick([PHONES[0], DESKTOPS[0], { width: 800, height: 600 }]) };
  const under = (): string => ground(chance, screen, anyColour(chance), 'ground');
  const others = {
    ground: under,
    desktop: () => desktop(chance, screen),
    page: () => page(chance, screen),
    icons: () => under() + icons(chance, grown(screen, -40), whole(chance, 70, 160)),
    bars: () => under() + times(6, (row) => bar(chance, { ...screen, y: row * 90, height: whole(chance, 30, 80) })),
  };
  const [style, draw] = chance.pick(Object.entries(others));
  const file = await render(screen, draw())
    .toFormat(chance.pick(['png', 'jpeg'] as const))
    .toBuffer();
  return { game: chance.pick<GameId>(['samegame', 'link', 'match3']), style, file };
}
