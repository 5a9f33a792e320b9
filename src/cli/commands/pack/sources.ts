import { readdirSync, statSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import { isPictureName } from '../../../core/art.ts';
import { checkPack } from '../../../pack/check.ts';
import { PartError, packError } from '../../../pack/errors.ts';
import { isHeadingFile, type PackFile, readPackFiles } from '../../../pack/files.ts';
import { levelsInText } from '../../../pack/levels.ts';
import { type Contents, contentsOf } from '../../../pack/make.ts';
import { PACK_LIMITS } from '../../../pack/pack.ts';
import { dataOfPage, MOST_PAGE_BYTES } from '../../../pack/page.ts';
import { textOf } from '../../common/encoding.ts';
import { about, reportFailure, UsageError } from '../../common/failure.ts';
import { fileLabel, readBytes, readText } from '../../common/files.ts';
import { scalePicture } from './scale.ts';

/** A file's or a folder's name, as a title. */
export const nameOf = (path: string): string => parse(resolve(path)).name;

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

const fileAt = (path: string, name: string): PackFile => ({
  path: name,
  size: statSync(path).size,
  read: () => about(name, () => readBytes(path, () => PACK_LIMITS.bytes)),
});

/** The files in a folder and below it. The walk stops at the limit, so that a wrong folder is refused at once. */
function filesIn(folder: string): PackFile[] {
  const files: PackFile[] = [];
  const paths = [''];
  for (const path of paths) {
    const stats = statSync(join(folder, path), { throwIfNoEntry: false });
    if (stats?.isFile()) files.push(fileAt(join(folder, path), path));
    if (!stats?.isDirectory()) continue;
    const names = readdirSync(join(folder, path)).filter((name) => !name.startsWith('.'));
    if (paths.length + names.length > PACK_LIMITS.files)
      throw packError('pack.too-many-files', { limit: PACK_LIMITS.files });
    paths.push(...names.map((name) => (path ? `${path}/${name}` : name)));
  }
  return files;
}

const readFiles = (files: readonly PackFile[], game?: string): Promise<Contents> =>
  readPackFiles(files, { text: (bytes, path) => about(path, () => textOf(bytes)), picture: scalePicture }, game);

const isWholePack = (path: string): boolean => isFolder(path) || /\.(zip|html?)$/i.test(path);

async function readSource(path: string, game?: string): Promise<Contents> {
  if (isFolder(path)) return readFiles(filesIn(path), game);
  if (isPictureName(path) || isHeadingFile(basename(path))) return readFiles([fileAt(path, basename(path))]);
  if (/\.zip$/i.test(path)) {
    const { filesOfZip } = await import('../../../pack/zip.ts');
    return readFiles(await filesOfZip(await readBytes(path, () => PACK_LIMITS.bytes)), game);
  }
  if (/\.html?$/i.test(path))
    return contentsOf(await checkPack(dataOfPage(await readText(path, MOST_PAGE_BYTES)), 'pack.bad-page'));
  return { heading: {}, levels: await levelsInText(fileLabel(path), await readText(path), game), pictures: {} };
}

async function readArt(folder: string): Promise<Contents> {
  if (!statSync(folder).isDirectory()) throw new UsageError('--art takes a folder of pictures.');
  const art = await readFiles(filesIn(folder).filter(({ path }) => isPictureName(path)));
  if (Object.keys(art.pictures).length === 0) throw new UsageError('It has no PNG, JPEG, WebP, GIF or SVG picture.');
  return art;
}

/** All that some files and folders hold, in their order. `name` is that of a folder or a zip that was given alone. */
export async function readSources(
  paths: readonly string[],
  { art, game }: { readonly art?: string; readonly game?: string },
): Promise<Contents & { name?: string }> {
  const parts: Contents[] = [];
  async function add(path: string, read: () => Promise<Contents>): Promise<void> {
    try {
      parts.push(await read());
    } catch (error) {
      const namesFile = error instanceof PartError && !isWholePack(path);
      reportFailure(error, namesFile ? undefined : fileLabel(path));
    }
  }
  // A pack.txt goes first, as it may name the game of the others.
  for (const path of paths.toSorted(
    (a, b) => Number(isHeadingFile(basename(b))) - Number(isHeadingFile(basename(a))),
  )) {
    await add(path, () => readSource(path, game ?? parts[0]?.heading.game));
    if (parts.reduce((sum, { levels }) => sum + levels.length, 0) > PACK_LIMITS.levels)
      throw packError('pack.too-many-levels', { limit: PACK_LIMITS.levels });
  }
  if (art !== undefined) await add(art, () => readArt(art));
  // A later picture takes the place of an earlier one, whatever its type.
  const pictures = new Map(
    parts.flatMap((part) => Object.entries(part.pictures).map((entry) => [parse(entry[0]).name.toLowerCase(), entry])),
  );
  return {
    heading: parts.map(({ heading }) => heading).find((heading) => Object.keys(heading).length > 0) ?? {},
    levels: parts.flatMap(({ levels }) => levels),
    pictures: Object.fromEntries(pictures.values()),
    name: paths.length === 1 && isWholePack(paths[0]) ? nameOf(paths[0]) : undefined,
  };
}
