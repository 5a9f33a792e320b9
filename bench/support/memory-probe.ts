// Loaded ahead of a measured program, to leave its peak memory in a file.
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { peakMemory } from './memory.ts';

const file = process.env.TILEBOX_MEMORY_FILE;
if (file && isMainThread) process.on('exit', () => writeFileSync(file, String(peakMemory())));
