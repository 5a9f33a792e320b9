/**
 * Art that is handed in: a folder of pictures as plain data. A picture's file name says what it is for.
 *
 * | Name | Is shown |
 * | --- | --- |
 * | `r.png`, `7.png` | on the kind that board text spells so |
 * | `r-apple.png` | the same, and the kind is called “apple” |
 * | `match3-r-apple.png` | the same, in that game alone |
 * | `background.png` | behind the board |
 * | any name | on a word tile whose text is that name |
 */
export interface Art {
  /** Each picture as a `data:image/…;base64,` address, by its file name. */
  readonly pictures: Readonly<Record<string, string>>;
  /** The `#rrggbb` colour of the table. */
  readonly colour?: string;
  /** Whether each picture is a whole tile with its edge, as one cut from a screenshot is, and so needs no tile under it. */
  readonly isWholeTile?: boolean;
}

/** The picture of one kind. */
export interface KindPicture {
  /** Its file name. */
  readonly file: string;
  readonly address: string;
  /** What a screen reader calls the kind, if the file name says. */
  readonly name?: string;
}

/** The kinds that can wear a picture, in each game that has any. */
export const ART_KINDS: Readonly<Record<string, readonly string[]>> = {
  samegame: [...'0123456789'],
  link: Array.from({ length: 99 }, (_, index) => String(index + 1)),
  match3: [...'yprbgk'],
};

export const BACKGROUND = 'background';

const EXTENSION = /\.(png|jpe?g|webp|gif|svg)$/i;
const KIND_NAME = /^(?:(samegame|link|match3)-)?0?(\d\d?|[a-z])(?:[-_ ]+(.+))?$/i;
const ADDRESS = /^data:image\/(png|jpeg|webp|gif|svg\+xml);base64,[A-Za-z0-9+/]+={0,2}$/;

/** Whether a text is the name of a picture file. */
export const isPictureName = (text: string): boolean => EXTENSION.test(text);

/** A picture's file name without its extension. */
export const stemOf = (file: string): string => file.replace(EXTENSION, '');

/** Whether a text holds a picture and nothing else, so that it fetches nothing and is safe in markup. */
export const isPictureAddress = (text: string): boolean => ADDRESS.test(text);

export const isColour = (text: string): boolean => /^#[0-9a-f]{6}$/i.test(text);

/** The pictures of a game's kinds, by the kind's spelling. One that names the game goes before one that does not. */
export function kindPictures({ pictures }: Art, game: string): Map<string, KindPicture> {
  const found = new Map<string, KindPicture>();
  for (const [file, address] of Object.entries(pictures)) {
    const [, only, spelled = '', name] = KIND_NAME.exec(stemOf(file)) ?? [];
    const kind = spelled.toLowerCase();
    const isMeant = only ? only.toLowerCase() === game : !found.has(kind);
    if (isMeant && ART_KINDS[game]?.includes(kind))
      found.set(kind, { file, address, name: name?.replaceAll('_', ' ') });
  }
  return found;
}

/** The file name that puts a picture on a kind of one game. A `file` that is only an extension gives the kind no name. */
export const kindFileName = (game: string, kind: string, file: string): string =>
  `${game}-${kind}${stemOf(file) && '-'}${file}`;

/** What two names of one picture have in common. */
export const comparable = (file: string): string => stemOf(file).normalize().toLowerCase();

/** The most pixels along a picture's longer side, to which it is scaled down as it comes in. */
export const pictureSide = (file: string): number => (comparable(file) === BACKGROUND ? 1280 : 256);

/** The picture of this name. Case and extension do not matter, as scaling may change a picture's type. */
export function namedPicture({ pictures }: Art, name: string): string | undefined {
  if (Object.hasOwn(pictures, name)) return pictures[name];
  const wanted = comparable(name);
  return Object.entries(pictures).find(([file]) => comparable(file) === wanted)?.[1];
}

/** Puts the pictures on a game's kinds in the order of their names, unless some name says which kind it is for. */
export function withKindsInOrder(art: Art, game: string, kinds: readonly string[]): Art {
  if (kindPictures(art, game).size > 0) return art;
  const loose = Object.keys(art.pictures)
    .filter((file) => comparable(file) !== BACKGROUND && !KIND_NAME.test(stemOf(file)))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const used = ART_KINDS[game]?.filter((kind) => kinds.includes(kind)) ?? [];
  const entries = Object.entries(art.pictures).map(([file, address]) => {
    const kind = used[loose.indexOf(file)];
    return [kind ? kindFileName(game, kind, file) : file, address];
  });
  return { ...art, pictures: Object.fromEntries(entries) };
}
