import { statSync } from 'node:fs';
import { UsageError } from '../../frame/failure.ts';

function identityOf(file: string): string | undefined {
  try {
    const stats = statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    // Reading or writing it will say what is wrong.
    return undefined;
  }
}

/** Stops a report from being written over one of the levels. */
export function refuseToReplace(output: string, levels: readonly string[]): void {
  const identity = identityOf(output);
  if (identity && levels.some((level) => identityOf(level) === identity)) {
    throw new UsageError(`${output} is one of the levels: the report would replace it.`);
  }
}
