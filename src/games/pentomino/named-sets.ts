// Frozen: saved boards name a set and not its shapes, so no name or shape here may change.

/** Shapes by name, as rows joined by `/`. */
export type Shapes = Readonly<Record<string, string>>;

const shapes = (list: string): Shapes => Object.fromEntries(list.split(' ').map((one) => [one[0], one.slice(1)]));

/** The twelve, each the way up that it has under `flip: no`: as its letter is written. */
export const PENTOMINOES: Shapes = shapes(
  'F.##/##./.#. I#/#/#/#/# L#./#./#./## N.#/.#/##/#. P##/##/#. T###/.#./.#. U#.#/### V#../#../### W#../##./.## ' +
    'X.#./###/.#. Y.#/##/.#/.# Z##./.#./.##',
);

const TROMINOES = shapes('I### L#./##');
const TETROMINOES = shapes('I#### L#./#./## O##/## S.##/##. T###/.#.');
const HEXOMINOES = shapes(
  'A###### B#####/#.... C#####/.#... D#####/..#.. E####./...## F###../..### G####/##.. H####/#.#. I####/#..# ' +
    'J####/.##. K###./#.## L###./.### M###/### N####/#.../#... O####/.#../.#.. P###./..##/..#. Q###./..##/...# ' +
    'R###./..#./..## S##../.###/.#.. T##../.###/..#. U##../.###/...# V##../.##./..## W#.../####/#... ' +
    'X#.../####/.#.. Y#.../####/..#. Z#.../####/...# 1.#../####/.#.. 2.#../####/..#. 3###/##./#.. 4###/##./.#. ' +
    '5###/#.#/#.. 6###/.#./##. 7##./###/.#. 8##./###/..# 9##./.##/##.',
);

/** Two toys that fill a tray of 5×11. Kanoodle has its maker's letters; the other's pieces are named by their shapes. */
const KANOODLE = shapes(
  'A.#/.#/## B.#/##/## C.#/.#/.#/## D.#/.#/##/.# E.#/.#/##/#. F.#/## G..#/..#/### H..#/.##/##. I#.#/### J#/#/#/# ' +
    'K##/## L.#./###/.#.',
);
const IQ_PUZZLER = {
  ...Object.fromEntries([...'FLNPUVWY'].map((letter) => [letter, PENTOMINOES[letter]])),
  ...shapes('C#./## J.#/.#/## S.##/##. T###/.#.'),
};

export const TOYS = ['kanoodle', 'iq-puzzler'];

/** A set with the mirror images of its lopsided pieces. They are named by `twins`, or else with an M added. */
function withMirrors(set: Shapes, lopsided: string, twins?: string): Shapes {
  const mirror = (rows: string): string => rows.replace(/[^/]+/g, (row) => [...row].reverse().join(''));
  const images = [...lopsided].map((name, at) => [twins?.[at] ?? `${name}M`, mirror(set[name])]);
  return { ...set, ...Object.fromEntries(images) };
}

export const ONE_SIDED = 'one-sided-';

/** The values of `set`. */
export const NAMED_SETS: Readonly<Record<string, Shapes>> = {
  trominoes: TROMINOES,
  tetrominoes: TETROMINOES,
  pentominoes: PENTOMINOES,
  hexominoes: HEXOMINOES,
  'one-sided-trominoes': TROMINOES,
  'one-sided-tetrominoes': withMirrors(TETROMINOES, 'LS', 'JZ'),
  'one-sided-pentominoes': withMirrors(PENTOMINOES, 'FLNPYZ', 'AJBQCS'),
  'one-sided-hexominoes': withMirrors(HEXOMINOES, 'BCEFGHKLNOPQRSTUVXYZ24568'),
  kanoodle: KANOODLE,
  'iq-puzzler': IQ_PUZZLER,
};
