import type { Art } from '../core/art.ts';
import { packError } from './errors.ts';
import type { Heading } from './heading.ts';
import { checkLength, type FoundLevel, idOf, withIds } from './levels.ts';
import { asOneLine, PACK_LIMITS, PACK_VERSION, type Pack } from './pack.ts';

/** What a pack is made from. */
export interface Contents {
  readonly heading: Heading;
  readonly levels: readonly FoundLevel[];
  readonly pictures: Art['pictures'];
}

export const megabytes = (bytes: number): number => bytes / 2 ** 20;

/** Refuses a pack that is past a limit, so that every pack that is made can be read again. */
export function checkLimits({ title, about, levels, art }: Pack): void {
  const pictures = Object.values(art?.pictures ?? {});
  const text = levels.reduce((sum, { board, solution = [] }) => sum + board.length + solution.join(' ').length, 0);
  // An address spells three bytes in four characters.
  const bytes = pictures.reduce((sum, address) => sum + address.length * 0.75, text);
  if (levels.length === 0) throw packError('pack.empty');
  if (levels.length > PACK_LIMITS.levels) throw packError('pack.too-many-levels', { limit: PACK_LIMITS.levels });
  if (pictures.length > PACK_LIMITS.pictures)
    throw packError('pack.too-many-pictures', { limit: PACK_LIMITS.pictures });
  if (text > PACK_LIMITS.text) throw packError('pack.too-much-text', { megabytes: megabytes(PACK_LIMITS.text) });
  if (bytes > PACK_LIMITS.bytes) throw packError('pack.too-large', { megabytes: megabytes(PACK_LIMITS.bytes) });
  checkLength('title', title, PACK_LIMITS.title);
  checkLength('about', about, PACK_LIMITS.lesson);
}

/** Puts a pack together. `name` is its title unless the heading gives one, and its title its id likewise. */
export function makePack({ heading, levels, pictures }: Contents, name: string): Pack {
  const { colour, hints = true } = heading;
  const title = asOneLine(heading.title) || asOneLine(name.slice(0, PACK_LIMITS.title)) || 'Tilebox';
  const about = asOneLine(heading.about);
  const hasArt = colour !== undefined || Object.keys(pictures).length > 0;
  const pack: Pack = {
    version: PACK_VERSION,
    id: idOf(heading.id ?? title),
    title,
    ...(about && { about }),
    hints,
    levels: withIds(levels),
    ...(hasArt && { art: { pictures, ...(colour && { colour }) } }),
  };
  checkLimits(pack);
  return pack;
}

/** What a pack would be made from again. */
export const contentsOf = ({ id, title, about, hints, levels, art }: Pack): Contents => ({
  heading: { id, title, about, hints, colour: art?.colour },
  levels: levels.map((level, index) => ({ ...level, label: `#${index + 1}` })),
  pictures: art?.pictures ?? {},
});
