export const FORMAT = 'tilebox-backup';

/** The name of the format is a backup's first field, unless a tool has sorted them. */
const HEAD_BYTES = 4096;

/** Whether a file is meant as a backup, by its first bytes or else its name. It may still be damaged. */
export async function isBackup(file: File): Promise<boolean> {
  if (/^tilebox-.*\.json(\.txt)?$/i.test(file.name)) return true;
  const head = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => '');
  // In UTF-16, every other byte of the name is zero.
  return head.replaceAll('\0', '').includes(`"${FORMAT}"`);
}
