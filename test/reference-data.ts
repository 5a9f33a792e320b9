import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.TILEBOX_DATA;

/** Whether the folder of reference data named by TILEBOX_DATA is there. Tests that need it skip without it. */
export const hasReferenceData = folder !== undefined && existsSync(folder);

/** Adds the reason for a skip to a test's title. */
export const needsData = (title: string): string =>
  hasReferenceData ? title : `${title} (skipped: set TILEBOX_DATA to the reference data folder)`;

export const referencePath = (name: string): string => join(folder ?? '', name);

export const readReference = (name: string): string => readFileSync(referencePath(name), 'utf8');
