import { createHash } from 'node:crypto';

/** A kind of output, and how to know it again. */
export interface Kind {
  /** Such as “a picture”. */
  readonly name: string;
  /** Whether a file is earlier output of this kind, in which nobody has changed anything. */
  isOwn(held: Buffer): boolean;
  /** Adds to a text what `isOwn` knows it by. */
  seal?(text: string): string;
}

/** Git may change the ends of a file's lines, which loses nothing. */
const plain = (text: string): string => text.replaceAll('\r\n', '\n');

/** A kind of HTML or SVG. Its last line is a comment with its name and a checksum of the rest. */
export function markup(name: string): Kind {
  const seal = (text: string): string =>
    `${text}<!-- ${name} from Tilebox, ${createHash('sha256').update(plain(text)).digest('hex').slice(0, 16)} -->\n`;
  const isOwn = (held: Buffer): boolean => {
    const text = plain(held.toString());
    return text === seal(text.slice(0, text.lastIndexOf('<!--')));
  };
  return { name, isOwn, seal };
}

/** The kind of a text that people go on to work on: it replaces only itself. */
export const exactly = (name: string, text: string): Kind => ({
  name,
  isOwn: (held) => plain(held.toString()) === plain(text),
});

const ZIP_SEAL_LENGTH = 30;

/** Gives a zip that has no comment one with its checksum. The two bytes that end such a zip are the comment's length. */
function sealZip(bytes: Uint8Array): Buffer {
  const body = bytes.subarray(0, -2);
  const comment = `From Tilebox, ${createHash('sha256').update(body).digest('hex')}`.slice(0, ZIP_SEAL_LENGTH);
  return Buffer.concat([body, Buffer.from([ZIP_SEAL_LENGTH, 0]), Buffer.from(comment)]);
}

/** A pack's zip, which people may open and edit. */
export const zip: Kind & { sealBytes(bytes: Uint8Array): Buffer } = {
  name: 'a pack’s zip',
  isOwn: (held) => held.equals(sealZip(held.subarray(0, -ZIP_SEAL_LENGTH))),
  sealBytes: sealZip,
};
