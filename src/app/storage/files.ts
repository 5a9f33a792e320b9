import { LIMITS } from '../../core/limits.ts';
import { decodeText } from '../../core/text/decode.ts';
import { storageError } from './errors.ts';

const MEGABYTE = 1024 * 1024;
/** Safari reads the address some time after the click. */
const DOWNLOAD_GRACE_MS = 60_000;

export type Handover = 'downloaded' | 'shared' | 'cancelled';

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}

/** The kinds of file, of those that the app makes, that Chromium lets a page share. Its `canShare` does not check. */
const SHARED_BY_CHROMIUM = /\.(txt|csv|html|svg|png)$/;

/** Text of another kind is shared as plain text, as `backup.json.txt`, which the app reads all the same. */
function forSharing(file: File): File {
  const isRefused = /Chrome\//.test(navigator.userAgent) && !SHARED_BY_CHROMIUM.test(file.name);
  return isRefused && /json|xml|^text/.test(file.type)
    ? new File([file], `${file.name}.txt`, { type: 'text/plain' })
    : file;
}

export const canShare = (files: File[]): boolean => navigator.canShare?.({ files: files.map(forSharing) }) ?? false;

/** A phone's share sheet is its way to save a file. A computer's cannot save one. */
const savesBySharing = (): boolean =>
  matchMedia('(pointer: coarse)').matches || /iPhone|iPad/.test(navigator.userAgent);

/** Hands the player files: by the share sheet on a phone or tablet, and as downloads elsewhere or if that is refused. */
export async function handOver(files: File[], prefersSharing = savesBySharing()): Promise<Handover> {
  if (prefersSharing && canShare(files)) {
    try {
      await navigator.share({ files: files.map(forSharing) });
      return 'shared';
    } catch (error) {
      // The second means that the sheet is open already.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'cancelled';
    }
  }
  files.forEach(download);
  return 'downloaded';
}

/** Hands the player a text file. */
export function downloadText(name: string, text: string, type: string): void {
  void handOver([new File([text], name, { type })]);
}

/** Asks the player for files; none if they cancel. Call it from a click or a key press. */
export function pickFiles(accept: string): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple: true, hidden: true });
  // iOS forgets an input that is not in the page while its picker is open.
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = (): void => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    input.click();
  });
}

/** The bytes of a file. One past the limit is refused without being read. */
export async function readBytes(file: File, limitBytes: number): Promise<Uint8Array> {
  const { name } = file;
  if (file.size > limitBytes) {
    throw storageError('file.too-large', { name, megabytes: Math.round((10 * limitBytes) / MEGABYTE) / 10 });
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw storageError('file.unreadable', { name });
  });
  return new Uint8Array(bytes);
}

/** The text of a file: UTF-8, or what its byte-order mark says. */
export const readTextFile = async (file: File, limitBytes: number): Promise<string> =>
  decodeText(await readBytes(file, limitBytes));

export const readBoardFile = (file: File): Promise<string> => readTextFile(file, LIMITS.text);
