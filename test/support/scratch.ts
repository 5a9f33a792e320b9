import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The folder in which commands run. Each test file finds it empty. */
export const scratch = join(tmpdir(), `tilebox-test-${process.pid}`);
