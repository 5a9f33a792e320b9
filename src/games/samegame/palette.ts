/** How the marbles of one colour look. */
export interface Marble {
  readonly light: string;
  readonly base: string;
  readonly dark: string;
  /** The colour of its mark. */
  readonly ink: string;
  /** Its mark, as an SVG path in a cell of 100 units. It tells the colours apart without colour. */
  readonly mark: string;
}

const WHITE = '#ffffff';

/** By colour. The first five, which most boards use, also differ most in lightness. */
export const MARBLES: readonly Marble[] = [
  {
    light: '#ff8f8a',
    base: '#e5303f',
    dark: '#8c0f26',
    ink: WHITE,
    mark: 'M50 71C24 54 29 36 41 36c4 0 7 2 9 6 2-4 5-6 9-6 12 0 17 18-9 35z',
  },
  { light: '#8cc4ff', base: '#2a6df0', dark: '#14308f', ink: WHITE, mark: 'M50 30l19 22-19 22-19-22z' },
  {
    light: '#fff3b0',
    base: '#ffc928',
    dark: '#c77700',
    ink: '#7a4200',
    mark: 'M50 30l6.5 14.5 15.5 1.5-11.5 10.5 3 15.5-13.5-8-13.5 8 3-15.5L28 46l15.5-1.5z',
  },
  { light: '#a6f5b0', base: '#27b857', dark: '#0b6636', ink: WHITE, mark: 'M50 31l20 35H30z' },
  {
    light: '#d3a4ff',
    base: '#8a3ddb',
    dark: '#431685',
    ink: WHITE,
    mark: 'M50 34a18 18 0 1 0 0 36 18 18 0 0 0 0-36zm0 9a9 9 0 1 1 0 18 9 9 0 0 1 0-18z',
  },
  { light: '#ffc999', base: '#ff7f1f', dark: '#ad3d00', ink: WHITE, mark: 'M35 37h30v30H35z' },
  {
    light: '#d2fcff',
    base: '#3fd6e6',
    dark: '#0a7f99',
    ink: '#064a5c',
    mark: 'M44 33h12v13h13v12H56v13H44V58H31V46h13z',
  },
  {
    light: '#ffdcef',
    base: '#ff86c2',
    dark: '#bd3380',
    ink: '#75124a',
    mark: 'M53 32a20 20 0 1 0 16 28 16 16 0 0 1-16-28z',
  },
  { light: WHITE, base: '#e3e6ee', dark: '#8d94a8', ink: '#3b4258', mark: 'M32 39h36v10H32zm0 16h36v10H32z' },
  { light: '#8d93a6', base: '#454a5c', dark: '#1b1d27', ink: WHITE, mark: 'M56 29L34 56h13l-3 19 22-28H53z' },
];

/** The SVG of a marble in a cell of 100 units. `id` names its gradient, and must be unique in the document. */
export function marbleSvg({ light, base, dark, ink, mark }: Marble, id: string): string {
  return (
    `<radialGradient id="${id}" cx=".38" cy=".3" r=".78"><stop stop-color="${light}"/>` +
    `<stop offset=".42" stop-color="${base}"/><stop offset="1" stop-color="${dark}"/></radialGradient>` +
    '<circle cx="50" cy="53" r="46" fill-opacity=".28"/>' +
    `<circle cx="50" cy="50" r="46" fill="url(#${id})"/>` +
    `<path d="M22 78a40 40 0 0 0 64-11 50 50 0 0 1-64 11z" fill="${light}" fill-opacity=".5"/>` +
    `<path d="${mark}" fill="${ink}" stroke="${ink}" stroke-width="2" stroke-linejoin="round"/>` +
    '<ellipse cx="33" cy="22" rx="15" ry="7.5" transform="rotate(-32 33 22)" fill="#fff" fill-opacity=".7"/>'
  );
}
