import { type Art, BACKGROUND, comparable, kindFileName, kindPictures, stemOf } from '../../../core/art.ts';

/** A place for a picture: a kind of one game, or else the background or a word tile, which ask for it by `name`. */
export interface Slot {
  readonly game?: string;
  readonly name: string;
}

export const BACKGROUND_SLOT: Slot = { name: BACKGROUND };

export const NO_ART: Art = { pictures: {} };

/** What a camera or a clipboard calls a picture, which says nothing of it. */
const NAMELESS = /^(img|image|dsc|pxl|photo|screenshot|untitled)?[\W\d_]*$|\d{4}/i;
const LONGEST_NAME = 40;

/** The file name of the picture in a slot. */
export function fileIn(art: Art, { game, name }: Slot): string | undefined {
  if (game) return kindPictures(art, game).get(name)?.file;
  return Object.keys(art.pictures).find((file) => comparable(file) === comparable(name));
}

/** The name that a file gives the kind that it is put on, if it says anything. */
export function spokenName(file: string, { game = '', name }: Slot): string {
  const own = kindPictures({ pictures: { [file]: '' } }, game).get(name);
  const words = (own ? (own.name ?? '') : stemOf(file)).replace(/[-_\s]+/g, ' ').trim();
  return NAMELESS.test(words.replace(/\P{ASCII}/gu, 'x')) ? '' : words;
}

function fileFor({ game, name }: Slot, address: string, spoken: string): string {
  const extension = `.${/^data:image\/(\w+)/.exec(address)?.[1].replace('jpeg', 'jpg')}`;
  const words = spoken.replace(/[\\/:*?"<>|\s\p{Cc}]+/gu, ' ').trim();
  return game ? kindFileName(game, name, words.slice(0, LONGEST_NAME) + extension) : stemOf(name) + extension;
}

/** Empties a slot. A picture that some of the other slots show too stays on those. */
export function withoutPicture(art: Art, slots: readonly Slot[], slot: Slot): Art {
  const file = fileIn(art, slot);
  if (file === undefined) return art;
  const { [file]: address, ...pictures }: Record<string, string> = art.pictures;
  for (const other of slots) {
    if (other.game && other.game !== slot.game && fileIn(art, other) === file)
      pictures[fileFor(other, address, spokenName(file, other))] = address;
  }
  // One that names no game may have lain under it.
  return withoutPicture({ ...art, pictures }, slots, slot);
}

export function withPicture(art: Art, slots: readonly Slot[], slot: Slot, address: string, spoken = ''): Art {
  const { pictures } = withoutPicture(art, slots, slot);
  return { ...art, pictures: { ...pictures, [fileFor(slot, address, spoken)]: address } };
}

/**
 * The slot for each of some files, if there is one. A file goes where its name says. The others fill the empty kinds,
 * in the order of their names; or, if they were dropped on a slot, that one and the empty kinds after it.
 */
export function slotsFor(
  art: Art,
  slots: readonly Slot[],
  files: readonly string[],
  target?: Slot,
): (Slot | undefined)[] {
  if (target && files.length === 1) return [target];
  const free = new Set(slots);
  const found = files.map((file) => {
    const slot = [...free].find((each) => fileIn({ pictures: { [file]: '' } }, each));
    return slot && free.delete(slot) ? slot : undefined;
  });
  const empty = slots
    .slice(target?.game ? slots.indexOf(target) : 0)
    .filter((slot) => free.has(slot) && (slot === target || (slot.game && !fileIn(art, slot))));
  const inOrder = [...files.keys()].sort((a, b) => files[a].localeCompare(files[b], 'en', { numeric: true }));
  for (const index of inOrder) found[index] ??= empty.shift();
  return found;
}
