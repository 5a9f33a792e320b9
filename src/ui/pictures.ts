import {
  ART_KINDS,
  type Art,
  BACKGROUND,
  isColour,
  isPictureAddress,
  type KindPicture,
  kindPictures,
  namedPicture,
} from '../core/art.ts';
import { hashText } from '../core/chance.ts';
import { messages } from './messages/index.ts';
import type { Venue } from './venue.ts';

/** A square for a picture, at 100 units a cell. */
export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

/**
 * Art that was handed in, made ready to draw. Each picture stands once in the page, as an SVG pattern with which its
 * tiles are filled, so a tile costs the same however large its picture is. It is an image there, and so runs no script.
 */
class Pictures {
  readonly defs: string;
  /** The CSS `background` of the table, if the art has one. */
  readonly table: string | undefined;
  readonly #art: Art;
  readonly #ids: Map<string, string>;
  readonly #kinds = new Map<string, Map<string, KindPicture>>();

  constructor(art: Art) {
    this.#art = art;
    const background = namedPicture(art, BACKGROUND);
    const addresses = Object.values(art.pictures).filter((address) => isPictureAddress(address));
    const fit = art.isWholeTile ? 'none' : 'xMidYMid';
    // By content, so that two copies of one art can share their definitions.
    this.#ids = new Map(addresses.map((address) => [address, `picture-${fit}${hashText(address)}-${address.length}`]));
    // The pattern is a little larger than its picture, whose edges would otherwise bleed into each other.
    this.defs = [...this.#ids]
      .map(
        ([address, id]) =>
          `<pattern id="${id}" x="-.01" y="-.01" width="1.02" height="1.02" viewBox="-1 -1 102 102"><image width="100" height="100" preserveAspectRatio="${fit}" href="${address}"/></pattern>`,
      )
      .join('');
    const layers = [
      background && this.#ids.has(background) && `url("${background}") center / cover`,
      art.colour && isColour(art.colour) && art.colour,
    ].filter(Boolean);
    this.table = layers.length > 0 ? ['radial-gradient(#0000 40%, #0004)', ...layers].join() : undefined;
  }

  ofKind(game: string, kind: string): KindPicture | undefined {
    const kinds = this.#kinds.get(game) ?? kindPictures(this.#art, game);
    this.#kinds.set(game, kinds);
    const picture = kinds.get(kind);
    return picture && this.#ids.has(picture.address) ? picture : undefined;
  }

  /** An SVG element that shows one of the pictures. */
  draw(address: string | undefined, { x, y, side }: Frame): string | undefined {
    const id = address && this.#ids.get(address);
    return id && `<rect x="${x}" y="${y}" width="${side}" height="${side}" rx="${side * 0.14}" fill="url(#${id})"/>`;
  }
}

const prepared = new WeakMap<Art, Pictures>();

export function picturesOf(art: Art): Pictures {
  const pictures = prepared.get(art) ?? new Pictures(art);
  prepared.set(art, pictures);
  return pictures;
}

/** An SVG element that shows a kind's picture, if it has one. */
export function kindPictureArt(art: Art | undefined, game: string, kind: string, frame: Frame): string | undefined {
  return art && picturesOf(art).draw(picturesOf(art).ofKind(game, kind)?.address, frame);
}

/** What a kind with a picture is called: as its file says, or else by its number. */
export function kindPictureName(venue: Venue, game: string, kind: string): string | undefined {
  const picture = venue.art && picturesOf(venue.art).ofKind(game, kind);
  return picture && (picture.name ?? messages(venue)('board.picture', { number: ART_KINDS[game].indexOf(kind) + 1 }));
}

/** Remembers drawings by a key, for each art and for none. */
export function drawingsByArt<Drawn>(): (art: Art | undefined, key: string | number, draw: () => Drawn) => Drawn {
  const none = {};
  const byArt = new WeakMap<object, Map<string | number, Drawn>>();
  return (art, key, draw) => {
    const known = byArt.get(art ?? none) ?? new Map<string | number, Drawn>();
    byArt.set(art ?? none, known);
    const drawn = known.get(key) ?? draw();
    known.set(key, drawn);
    return drawn;
  };
}
