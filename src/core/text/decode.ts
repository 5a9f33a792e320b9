import { checkText, wrongArgument } from '../arguments.ts';
import { coreError } from '../core-errors.ts';

interface Decoder {
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

// Every JavaScript runtime has this, though the language's own types do not.
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => Decoder;

/** The encoding that each byte-order mark names, by its first bytes. */
const MARKS: Readonly<Record<string, string>> = {
  '239,187,191': 'utf-8',
  '255,254': 'utf-16le',
  '254,255': 'utf-16be',
};

/** A decoder that refuses what is not in its encoding. An unknown label throws. */
export function decoderFor(label: string): Decoder {
  try {
    return new TextDecoder(label, { fatal: true });
  } catch {
    throw wrongArgument('the encoding', 'a label such as “windows-1251” or “gbk”', label);
  }
}

/**
 * The text of a file, in the encoding that its byte-order mark names, or else in `encoding`: a WHATWG label, by default
 * UTF-8. Bytes that are no text in that encoding throw a `TileboxError`.
 */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  if (!ArrayBuffer.isView(bytes)) throw wrongArgument('the bytes', 'a Uint8Array', bytes);
  // `files.map(decodeText)` hands over an index.
  const label = typeof encoding === 'number' ? 'utf-8' : encoding;
  checkText('the encoding', label);
  const decoder = decoderFor(MARKS[bytes.subarray(0, 3).join()] ?? MARKS[bytes.subarray(0, 2).join()] ?? label);
  const refusal = coreError('text.encoding', { encoding: decoder.encoding.toUpperCase() });
  let text: string;
  try {
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1.
    text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw refusal;
  }
  // No text holds this, but UTF-16 that is read as UTF-8 is full of it.
  if (text.includes('\0')) throw refusal;
  return text;
}
