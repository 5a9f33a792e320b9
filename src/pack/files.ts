import { isPictureName, stemOf } from '../core/art.ts';
import { decodeText } from '../core/text/decode.ts';
import { inPart, packError } from './errors.ts';
import { HEADING_FILE, type Heading, readHeading, writeHeading } from './heading.ts';
import { type FoundLevel, levelsInText } from './levels.ts';
import { type Contents, megabytes } from './make.ts';
import { PACK_LIMITS, type Pack, writePackLevel } from './pack.ts';
import { pictureBytes, readPicture } from './pictures.ts';

// A pack as files, in a zip or a folder: pack.txt, levels/*.txt and art/*.

/** A file that is yet to be read. Its path has `/` between folders. */
export interface PackFile {
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** How the caller's platform reads a file's bytes. */
export interface Decoders {
  text?(bytes: Uint8Array, path: string): string | Promise<string>;
  /** Gives a picture's address, perhaps scaled down. */
  picture?(bytes: Uint8Array, name: string): string | Promise<string>;
}

/** What macOS, Windows and editors leave among a person's files. */
const LITTER = /(^|\/)(\.|__MACOSX\/|~\$)/;
const HEADING = /(^|\/)pack(\.txt)+$/i;
const LEVEL = /\.(txt|csv|tsv|json|sav)$/i;
const IN_LEVELS = /(^|\/)levels\//i;
const NOTES = /(^|\/)(read-?me|licen[cs]es?|credits|notes)\.txt$/i;

export const isHeadingFile = (path: string): boolean => HEADING.test(path);

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

const inOrder = new Intl.Collator('en', { numeric: true });

/** The files that are part of a pack, by what they are. All limits that sizes can tell are held here, before any is read. */
function sortOut(given: readonly PackFile[]): Record<'headings' | 'levels' | 'pictures', PackFile[]> {
  if (given.length > PACK_LIMITS.files) throw packError('pack.too-many-files', { limit: PACK_LIMITS.files });
  const files = given.filter(({ path }) => !LITTER.test(path)).sort((a, b) => inOrder.compare(a.path, b.path));
  const headings = files.filter(({ path }) => HEADING.test(path));
  const texts = files.filter(({ path }) => LEVEL.test(path) && !HEADING.test(path) && !NOTES.test(path));
  const levels = texts.some(({ path }) => IN_LEVELS.test(path))
    ? texts.filter(({ path }) => IN_LEVELS.test(path))
    : texts;
  const pictures = files.filter(({ path }) => isPictureName(path));
  const sizeOf = (some: readonly PackFile[]): number => some.reduce((sum, { size }) => sum + size, 0);
  if (headings.length > 1) throw packError('pack.several', { file: headings[1].path });
  if (levels.length > PACK_LIMITS.levels) throw packError('pack.too-many-levels', { limit: PACK_LIMITS.levels });
  if (pictures.length > PACK_LIMITS.pictures)
    throw packError('pack.too-many-pictures', { limit: PACK_LIMITS.pictures });
  // A character may take three bytes.
  if (sizeOf([...headings, ...levels]) > 3 * PACK_LIMITS.text) {
    throw packError('pack.too-much-text', { megabytes: megabytes(PACK_LIMITS.text) });
  }
  return { headings, levels, pictures };
}

/** A few are quicker than one by one, and all at once could be more than a phone has memory for. */
const PICTURES_AT_ONCE = 4;

/** Reads a pack's files, in whatever folder they lie. `game` is for levels that name none, if `pack.txt` does not say. */
export async function readPackFiles(
  given: readonly PackFile[],
  decoders: Decoders = {},
  game?: string,
): Promise<Contents> {
  const { text = (bytes) => decodeText(bytes), picture = readPicture } = decoders;
  const { headings, levels: levelFiles, pictures: pictureFiles } = sortOut(given);
  const textOf = ({ path, read }: PackFile): Promise<string> => inPart(path, async () => text(await read(), path));
  let heading: Heading = {};
  for (const file of headings) heading = await inPart(file.path, async () => readHeading(await textOf(file)));

  const levels: FoundLevel[] = [];
  for (const [index, content] of (await Promise.all(levelFiles.map(textOf))).entries()) {
    levels.push(...(await levelsInText(levelFiles[index].path, content, game ?? heading.game)));
    if (levels.length > PACK_LIMITS.levels) throw packError('pack.too-many-levels', { limit: PACK_LIMITS.levels });
  }

  // macOS spells an accent as a character of its own.
  const names = pictureFiles.map(({ path }) => baseName(path).normalize());
  const stems = names.map((name) => stemOf(name).toLowerCase());
  const twice = names.find((_, at) => stems.indexOf(stems[at]) < at);
  if (twice) throw packError('pack.same-picture', { file: stemOf(twice) });
  const pictures: [string, string][] = [];
  for (let from = 0; from < names.length; from += PICTURES_AT_ONCE) {
    const reading = pictureFiles
      .slice(from, from + PICTURES_AT_ONCE)
      .map(({ path, read }, at) =>
        inPart(
          path,
          async (): Promise<[string, string]> => [names[from + at], await picture(await read(), names[from + at])],
        ),
      );
    pictures.push(...(await Promise.all(reading)));
  }
  return { heading, levels, pictures: Object.fromEntries(pictures) };
}

/** A picture's name with the extension of its type, which scaling may have changed. */
function fittingName(name: string, address: string): string {
  const type = /^data:image\/(\w+)/.exec(address)?.[1];
  return name.toLowerCase().replace(/jpg$/, 'jpeg').endsWith(`.${type}`) ? name : `${stemOf(name)}.${type}`;
}

/** A pack's files by path, as text or bytes. */
export function writePackFiles(pack: Pack): [path: string, content: string | Uint8Array][] {
  const digits = Math.max(2, String(pack.levels.length).length);
  return [
    [HEADING_FILE, writeHeading(pack)],
    ...pack.levels.map((level, index): [string, string] => [
      `levels/${String(index + 1).padStart(digits, '0')}-${level.id}.txt`,
      writePackLevel(level),
    ]),
    ...Object.entries(pack.art?.pictures ?? {}).map(([name, address]): [string, Uint8Array] => [
      `art/${fittingName(name, address).replace(/[\\/:*?"<>|\p{Cc}]/gu, '_')}`,
      pictureBytes(address),
    ]),
  ];
}
