import { InvalidArgumentError, Option } from 'commander';
import { TileboxError, unlessRefused } from '../../core/errors.ts';
import { decoderFor, decodeText } from '../../core/text/decode.ts';
import { UsageError } from './failure.ts';

let encoding: string | undefined;

export const encodingOption = (): Option =>
  new Option('--encoding <label>', 'the encoding of the files that are read (default: utf-8)').argParser((label) => {
    if (unlessRefused(() => decoderFor(label))) return label;
    throw new InvalidArgumentError('Expected a label such as windows-1251, gbk or utf-16le.');
  });

export function setEncoding(label: string | undefined): void {
  encoding = label;
}

/** What to write ahead of a text that replaces an input, so that the same command reads it as UTF-8 next time. */
export const rereadMark = (): string => (encoding === undefined ? '' : '\ufeff');

/** The text of a file's bytes, in UTF-8 or as `--encoding` says. */
export function textOf(bytes: Uint8Array): string {
  try {
    return decodeText(bytes, encoding);
  } catch (error) {
    if (!(error instanceof TileboxError)) throw error;
    throw new UsageError(`${error.message} Or name its encoding with --encoding LABEL, such as windows-1251 or gbk.`);
  }
}
