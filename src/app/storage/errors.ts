import { errorMaker } from '../../core/errors.ts';

export const storageErrors = {
  'file.too-large': '“{name}” is larger than the limit of {megabytes} MB.',
  'file.unreadable': '“{name}” could not be read.',
} as const;

export const storageError = errorMaker(storageErrors);
