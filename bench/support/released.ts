// For figures that are measured beside the last release, in the same run.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cliPath, median, quick, report, root, runNode, scratchFolder, skip } from '../harness.ts';

/**
 * The path of a file in the last release's `dist`, such as `cli/main.js`, which is built on first use.
 * Without the project's history, the row `figure` says so and the result is `undefined`.
 */
export async function releasedPath(file: string, figure: string): Promise<string | undefined> {
  const script: { buildReleased(): string | undefined } = await import(
    pathToFileURL(join(root, 'scripts/released.js')).href
  );
  const folder = script.buildReleased();
  if (!folder) skip(figure, 'the last release is built from the git history, which is missing');
  return folder && join(folder, 'dist', file);
}

/**
 * Reports a whole run of a command beside the last release's. The two take turns, and the medians are compared.
 * With `out`, each run writes a file of that name.
 */
export async function timesAsFast(name: string, args: readonly string[], atLeast: number, out?: string): Promise<void> {
  const released = await releasedPath('cli/main.js', name);
  if (!released) return;
  const folder = scratchFolder();
  const times: number[][] = [[], []];
  for (let run = 0; run < (quick ? 2 : 10); run++)
    times[run % 2].push(
      (await runNode([cliPath, released][run % 2], [...args, ...(out ? ['--out', join(folder, `${run}-${out}`)] : [])]))
        .ms,
    );
  const [value, before] = times.map(median);
  report({ name, value, unit: 'ms', peer: { name: 'the last release', value: before } });
  report({ name: 'Times as fast', value: before / value, unit: '×', atLeast });
}
