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

/**
 * A text as it is to be saved in UTF-8, in place of the bytes `before`. It starts with a byte-order mark if they did,
 * since a spreadsheet needs that, or if `--encoding` was given, so that the same command reads it next time.
 */
export function rewritten(text: string, before?: Buffer): string {
  const hasMark = encoding !== undefined || /^(efbbbf|fffe|feff)/.test(before?.toString('hex', 0, 3) ?? '');
  return text.replace(/^\ufeff?/, hasMark ? '\ufeff' : '');
}

/** The text of a file's bytes, in UTF-8 or as `--encoding` says. */
export function textOf(bytes: Uint8Array): string {
  try {
    return decodeText(bytes, encoding);
  } catch (error) {
    if (!(error instanceof TileboxError)) throw error;
    throw new UsageError(`${error.message} Or name its encoding with --encoding LABEL, such as windows-1251 or gbk.`);
  }
}
