import { isColour } from '../core/art.ts';
import { readSetting, splitLines, startOf } from '../core/text/lines.ts';
import { packError } from './errors.ts';
import { PACK_VERSION, type Pack, settingLines } from './pack.ts';

/** What `pack.txt` says. Each line of it may be left out. */
export interface Heading {
  readonly title?: string;
  readonly about?: string;
  readonly id?: string;
  readonly hints?: boolean;
  readonly colour?: string;
  /** The game of the levels that name none. */
  readonly game?: string;
}

export const HEADING_FILE = 'pack.txt';

const VERSION_KEY = 'tilebox-pack';
const KEYS = [VERSION_KEY, 'title', 'about', 'id', 'hints', 'colour', 'game'];
const FORMS: Readonly<Record<string, readonly [fits: (value: string) => boolean, example: string] | undefined>> = {
  [VERSION_KEY]: [(value) => /^[1-9]\d*$/.test(value), '1'],
  hints: [(value) => /^(yes|no)$/i.test(value), 'no'],
  colour: [isColour, '#2a6f97'],
};

export function readHeading(text: string): Heading {
  const lines = splitLines(text)
    .lines.filter((line) => /[^\s,;"]/.test(line.text))
    .map((line) => ({ line, setting: readSetting(line) }));
  // First, as a later version may have lines that mean nothing here.
  const version = Number(lines.find(({ setting }) => setting?.key === VERSION_KEY)?.setting?.value);
  if (version > PACK_VERSION) throw packError('pack.newer', { version });
  const values: Record<string, string | undefined> = {};
  for (const { line, setting } of lines) {
    const key = setting?.key.replace(/^color$/, 'colour') ?? '';
    if (!setting || !KEYS.includes(key))
      throw packError('pack.bad-line', { expected: KEYS.join(', ') }).at(startOf(line));
    const [fits, expected = ''] = FORMS[key] ?? [];
    if (fits?.(setting.value) === false) {
      throw packError('pack.bad-value', { key, found: setting.value, expected }).at(setting.place);
    }
    values[key] = setting.value || undefined;
  }
  const { title, about, id, hints, colour, game } = values;
  return { title, about, id, colour, game: game?.toLowerCase(), hints: hints?.toLowerCase() !== 'no' };
}

export const writeHeading = ({ version, title, about, id, hints, art }: Pack): string =>
  settingLines({ [VERSION_KEY]: String(version), title, about, id, hints: hints ? 'yes' : 'no', colour: art?.colour });
