import { errorMaker } from '../../core/errors.ts';

export const storageErrors = {
  'file.too-large': '“{name}” is larger than the limit of {megabytes} MB.',
  'file.unreadable': '“{name}” could not be read.',
  'backup.not-one': 'This file is not a Tilebox backup.',
  'backup.damaged': 'This backup is damaged or cut short.',
  'backup.newer': 'This backup is from a newer version of Tilebox. Update the app, then restore it.',
  'backup.too-many': 'This backup has more records or values than the limit of {limit}.',
  'backup.not-whole': 'Storage could not be read, so the backup was left as it is.',
  'backup.too-large': 'There is more to back up than one file holds. Use Back up, which makes several.',
  'backup.no-storage': 'The browser is not letting Tilebox store data, so nothing was restored.',
} as const;

export const storageError = errorMaker(storageErrors);
