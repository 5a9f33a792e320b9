// Runs before each test file.
import { mkdirSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { afterAll } from 'vitest';
import { scratch } from './support/scratch.ts';

fc.configureGlobal({ seed: 47615 });

const removeScratch = () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
removeScratch();
mkdirSync(scratch);
afterAll(removeScratch);
